/* Undoing GCC's split of a loop with two latches.  */

#ifndef SROAGSA_IF_CONVERT_LATCHES_H
#define SROAGSA_IF_CONVERT_LATCHES_H

void merge_split_loops (void);

#endif
