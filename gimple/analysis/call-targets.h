/* The functions that a direct, indirect or virtual call can reach.  */

#ifndef SROAGSA_ANALYSIS_CALL_TARGETS_H
#define SROAGSA_ANALYSIS_CALL_TARGETS_H

#include "analysis/activation.h"

/* Store the targets of the call STMT in its state in ACTIVATION.  Return
   false, and store none, if it may reach others or has to stay indirect.
   Unless ALLOWS_SEVERAL, that includes a call with more than one target.  */
bool find_call_targets (const struct activation *activation,
                        const struct flow_stmt *stmt, bool allows_several);

/* Return the method at ENTRY, an address in operand 0 of a virtual call that
   has a target; null if that entry cannot be called.  */
ir_function get_virtual_method (const struct address *entry);

/* Mark the vtables that CALLEE names if it may run in another module.  */
void mark_duplicated_vtables (struct memory_state *memory,
                              const struct activation *callee);

/* Whether CALL does not name a function that the unit defines.  */
static inline bool
is_indirect_call (const struct ir_flow *call)
{
  return call->operands[0].base != IR_BASE_FUNCTION;
}

#endif
