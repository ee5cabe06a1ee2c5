/* Cycles of calls.

   A cycle that the call graph does not show leaves the graph at a hidden call
   and returns to it at an entry point.  So a function can only be on one if an
   entry point leads to it, and it leads to a hidden call.

   The language's runtime is assumed not to continue such a cycle, and so is a
   call that does not return, in a function that does.  */

#include "legality/recursion.h"
#include "ir/query/body.h"
#include "ir/query/call-graph.h"
#include <splay-tree.h>

enum node_flag : uint8_t
{
  IS_RECURSIVE = 1,
  IS_REACHED_FROM_ENTRY = 2,
  REACHES_HIDDEN_CALL = 4
};

static splay_tree node_flags; /* By function id.  */

static splay_tree_node
find_node (ir_function function)
{
  return node_flags
             ? splay_tree_lookup (node_flags, ir_describe_body (function).id)
             : nullptr;
}

/* Set FLAG on FUNCTION, and return whether it was clear.  */

static bool
set_flag (ir_function function, enum node_flag flag)
{
  splay_tree_node node = find_node (function);
  bool was_clear = !(node->value & flag);
  node->value |= flag;
  return was_clear;
}

/* A function that GCC has created since the graph was examined may be anywhere
   in it.  */

static bool
has_flag (ir_function function, enum node_flag flag)
{
  splay_tree_node node = find_node (function);
  return node ? node->value & flag : flag != IS_RECURSIVE;
}

static bool
may_continue_cycle (ir_function caller, ir_function callee)
{
  struct ir_node_info info = ir_describe_node (callee);
  return !info.is_runtime
         && (!info.is_noreturn || ir_describe_node (caller).is_noreturn);
}

static void
mark_recursive (ir_function function)
{
  set_flag (function, IS_RECURSIVE);
}

static void
mark_callees (ir_function, ir_function callee)
{
  if (set_flag (callee, IS_REACHED_FROM_ENTRY))
    ir_visit_callees (callee, mark_callees);
}

static void
mark_callers (ir_function caller, ir_function callee)
{
  if ((!callee || may_continue_cycle (caller, callee))
      && set_flag (caller, REACHES_HIDDEN_CALL))
    ir_visit_callers (caller, mark_callers);
}

void
find_recursive_functions (void)
{
  if (node_flags)
    splay_tree_delete (node_flags);
  node_flags = splay_tree_new (splay_tree_compare_ints, nullptr, nullptr);
  for (ir_function node = ir_get_next_node (nullptr); node;
       node = ir_get_next_node (node))
    splay_tree_insert (node_flags, ir_describe_body (node).id, 0);
  ir_visit_recursive_functions (mark_recursive);
  for (ir_function node = ir_get_next_node (nullptr); node;
       node = ir_get_next_node (node))
    {
      struct ir_node_info info = ir_describe_node (node);
      if (info.is_entry_point)
        mark_callees (nullptr, node);
      if (info.has_hidden_calls)
        mark_callers (node, nullptr);
    }
}

bool
is_recursive (ir_function function)
{
  return has_flag (function, IS_RECURSIVE);
}

bool
may_reenter (const struct activation *activation, const struct flow_stmt *stmt,
             bool is_final)
{
  const struct stmt_state *state = get_stmt_state (activation, stmt);
  if ((state->target && state->callee) || !ir_is_ordinary_call (stmt->ir))
    return false;
  ir_function callee
      = state->target ? state->target : ir_get_named_callee (stmt->ir);
  return callee ? may_continue_cycle (activation->body->function, callee)
                      && has_flag (callee, REACHES_HIDDEN_CALL)
                : is_final;
}

bool
may_be_reentered (const struct escape_analysis *analysis, bool is_final)
{
  if (!has_flag (ir_get_current_node (), IS_REACHED_FROM_ENTRY))
    return false;
  FOR_EACH (const struct activation, activation, analysis->activations)
    FOR_EACH_REACHABLE_STMT (stmt, activation)
  if (may_reenter (activation, stmt, is_final))
    return true;
  return false;
}
