/* The edges of the call graph, and the calls that it does not show.  */

#ifndef SROAGSA_IR_QUERY_CALL_GRAPH_H
#define SROAGSA_IR_QUERY_CALL_GRAPH_H

#include "ir/query/calls.h"

C_DECLS_BEGIN

/* All functions of the unit, including declarations, aliases and inlined
   copies; null starts and ends.  */
ir_function ir_get_next_node (ir_function function);

struct ir_node_info
{
  /* It may be called through a pointer or, unless it is main, from another
     unit or LTO partition.  */
  bool is_entry_point;
  /* It calls through a pointer, or its definition may be elsewhere.  */
  bool has_hidden_calls;
  /* A built-in, a leaf function, a replaceable operator new or delete, or a
     function in the compiled C++ library.  */
  bool is_runtime;
  bool is_noreturn;
  bool may_be_inlined; /* GCC has had a definition without noinline.  */
};

struct ir_node_info ir_describe_node (ir_function function);

/* Visit the functions that call FUNCTION, or that it calls.  An alias counts
   as a caller of its target.  */
typedef void ir_edge_visitor (ir_function caller, ir_function callee);
void ir_visit_callers (ir_function function, ir_edge_visitor *visit);
void ir_visit_callees (ir_function function, ir_edge_visitor *visit);

/* Visit the functions that are on a cycle of direct calls.  */
void ir_visit_recursive_functions (void (*visit) (ir_function function));

/* Whether STMT calls a function that is not internal, not built in, and not
   that of std::noop_coroutine.  */
bool ir_is_ordinary_call (ir_stmt stmt);

/* The function that CALL names; null if CALL is indirect.  */
ir_function ir_get_named_callee (ir_stmt call);

C_DECLS_END

#endif
