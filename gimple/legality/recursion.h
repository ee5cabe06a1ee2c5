/* Whether the stack may hold many frames of a function.  */

#ifndef SROAGSA_LEGALITY_RECURSION_H
#define SROAGSA_LEGALITY_RECURSION_H

#include "analysis/escape.h"

/* Examine the call graph, for the queries below.  It must have all its
   edges.  */
void find_recursive_functions (void);

/* Whether FUNCTION is on a cycle of direct calls within the unit.  */
bool is_recursive (ir_function function);

/* Whether the function of ANALYSIS makes a call that may lead back to it
   through another unit or a function pointer.  Unless IS_FINAL, assume that
   inlining will resolve the indirect calls in the bodies of ANALYSIS.  */
bool may_be_reentered (const struct escape_analysis *analysis, bool is_final);

/* Whether STMT of ACTIVATION is such a call, if the function can be called in
   those ways.  */
bool may_reenter (const struct activation *activation,
                  const struct flow_stmt *stmt, bool is_final);

#endif
