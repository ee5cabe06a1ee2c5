/* The callees that the escape analysis evaluates as if they were inlined.  */

#ifndef SROAGSA_ANALYSIS_ENTERED_CALLEES_H
#define SROAGSA_ANALYSIS_ENTERED_CALLEES_H

#include "analysis/activation.h"
#include "analysis/allocator-calls.h"

/* The callees that one analysis has entered.  */
struct entered_callees
{
  struct escape_analysis *analysis;
  inlining_rule *can_inline; /* Null if it enters none.  */
  LIST (const struct flow_body *) bodies;
  size_t stmt_count;
  bool has_closure;
};

/* Create the activation of the call STMT of the target of STATE if it is worth
   analyzing and can be inlined.  */
void enter_callee (struct entered_callees *entered,
                   struct activation *activation, const struct flow_stmt *stmt,
                   struct stmt_state *state);

#endif
