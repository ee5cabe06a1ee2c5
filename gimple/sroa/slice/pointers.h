/* Following SSA pointers from the addresses of local variables, through
   arithmetic, PHIs and selects, to a fixed point.  */

#ifndef SROAGSA_SROA_SLICE_POINTERS_H
#define SROAGSA_SROA_SLICE_POINTERS_H

#include "sroa/slice/model.h"

/* Compute the targets of every SSA pointer to a variable of SCAN.  */
void follow_pointers (struct scan *scan);
/* Set TARGETS to the locations that REF may refer to.  */
void find_targets (struct scan *scan, const struct ir_ref *ref,
                   struct targets *targets);
/* Set TARGETS to those of POINTER; a null or undefined pointer has none.  */
void find_targets_of_pointer (struct scan *scan, ir_value pointer,
                              struct targets *targets);
bool has_target (const struct targets *targets,
                 const struct variable *variable);

#endif
