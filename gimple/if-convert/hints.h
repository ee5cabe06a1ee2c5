/* Branches that the source declares unpredictable.  */

#ifndef SROAGSA_IF_CONVERT_HINTS_H
#define SROAGSA_IF_CONVERT_HINTS_H

#include "ir/query/handles.h"

/* Record those of the current function, before GCC deletes the calls of
   __builtin_expect_with_probability.  This does not modify the IR.  */
void record_unpredictable_branches (void);

bool has_unpredictable_branches (void);

/* Return true if the final statement of BLOCK is a recorded branch, or a copy
   of one.  */
bool is_unpredictable_branch (ir_block block);

#endif
