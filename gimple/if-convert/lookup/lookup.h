/* Replacing the branches on one byte by a table lookup.  */

#ifndef SROAGSA_IF_CONVERT_LOOKUP_LOOKUP_H
#define SROAGSA_IF_CONVERT_LOOKUP_LOOKUP_H

/* This runs before GCC copies loop headers, which would separate the tests of
   an exit condition.  */
void convert_exits_to_lookups (void);

/* This runs after the vectorizer and the lowering of switches.  */
void convert_to_lookups (void);

#endif
