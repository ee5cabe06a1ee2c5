/* The values that computations give, and the edges that branches take.  */

#ifndef SROAGSA_ANALYSIS_OPERATIONS_H
#define SROAGSA_ANALYSIS_OPERATIONS_H

#include "analysis/activation.h"

/* Return the result of FLOW, which is a move to a name, an arithmetic
   operation or a comparison.  */
struct value_set evaluate_operation (const struct activation *activation,
                                     const struct ir_flow *flow);

/* Whether control may take EDGE after LAST, the last statement of its source.
 */
bool may_take_edge (const struct activation *activation,
                    const struct flow_stmt *last,
                    const struct flow_edge *edge);

#endif
