/* Turning every use of a variable into a slice.  */

#ifndef SROAGSA_SROA_SLICE_SLICES_H
#define SROAGSA_SROA_SLICE_SLICES_H

#include "sroa/slice/model.h"

/* Create the slices of all uses in SCAN, and of each parameter's entry
   value.  */
void build_slices (struct scan *scan);
/* Add and return a slice of all of VARIABLE, which USE requires in memory for
   the reason MEMORY_USE.  */
struct slice *add_memory_slice (struct variable *variable, struct use *use,
                                enum memory_use_kind memory_use);
/* Sort VARIABLE's slices by statement, reads before writes.  */
void sort_slices (struct variable *variable);

/* Return the most frequent statement that accesses VARIABLE, or null.  */
ir_stmt find_hottest_stmt (const struct variable *variable);

#endif
