/* The flow of values at a call.  */

#ifndef SROAGSA_PLUGIN_IR_QUERY_FLOW_CALLS_H
#define SROAGSA_PLUGIN_IR_QUERY_FLOW_CALLS_H

#include "ir/query/flow-terms.h"

/* Add the operands of CALL, set the members of FLOW that concern its callee,
   and return its kind.  */
ir_flow_kind describe_call (term_list &operands, gcall *call, ir_flow *flow);

#endif
