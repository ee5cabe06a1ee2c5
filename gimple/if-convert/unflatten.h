/* Restoring the inner loop of a nest that a counter or an iterator has
   flattened.  */

#ifndef SROAGSA_IF_CONVERT_UNFLATTEN_H
#define SROAGSA_IF_CONVERT_UNFLATTEN_H

void unflatten_loops (void);

#endif
