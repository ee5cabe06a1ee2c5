/* What the standards and attributes say about the pointer arguments of a
   callee.  */

#ifndef SROAGSA_PLUGIN_IR_QUERY_CONTRACTS_H
#define SROAGSA_PLUGIN_IR_QUERY_CONTRACTS_H

#include "gcc-headers.h"
#include "ir/query/flow.h"

struct call_contract
{
  ir_callee_contract kind;
  bool may_return_argument;
  bool ignores_this; /* The callee does not use its first argument.  */
};

call_contract get_call_contract (gcall *call);

#endif
