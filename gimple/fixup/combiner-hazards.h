/* Finding the values that must be hidden from GCC's combiner.  */

#ifndef SROAGSA_FIXUP_COMBINER_HAZARDS_H
#define SROAGSA_FIXUP_COMBINER_HAZARDS_H

#include "analysis/context.h"

/* Call VISIT with DATA once for each statement whose result the combiner could
   simplify by the condition of a later select, within a load or an operation
   that may trap.  It is a select of floats, or suits ir_hide_result.  */
void visit_combiner_hazards (const struct function_context *context,
                             void (*visit) (void *, ir_stmt), void *data);

#endif
