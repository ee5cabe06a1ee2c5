/* The gsalower pass.  */

#ifndef SROAGSA_IF_CONVERT_CONVERT_H
#define SROAGSA_IF_CONVERT_CONVERT_H

void convert_branches (void);

/* The same for compare-and-swap alone.  */
void convert_swaps (void);

#endif
