/* A depth-first search of the call graph.  A call that closes a cycle counts
   as one instruction.  */

#include "cost/call-time.h"
#include "cost/time-share.h"
#include "ir/query/body.h"
#include "ir/query/cfg.h"
#include <libiberty.h>
#include <splay-tree.h>

static splay_tree call_times; /* By function id.  */

static double
estimate_call_time (ir_function function)
{
  int id = ir_describe_body (function).id;
  splay_tree_node node = splay_tree_lookup (call_times, id);
  if (node)
    return *(double *)node->value;
  double *entry = XCNEW (double), time = ir_estimate_body_time (function);
  splay_tree_insert (call_times, id, (splay_tree_value)entry);
  for (ir_call call = nullptr; (call = ir_get_next_call (function, call));)
    time += ir_get_call_frequency (call)
            * estimate_call_time (ir_describe_call (call).callee);
  return *entry = time;
}

struct time_sum
{
  const struct graph *graph;
  const struct graph_block *header;
  double time;
};

static void
add_call_time (void *data, ir_stmt call, ir_function callee)
{
  struct time_sum *sum = data;
  const struct graph_block *block
      = find_graph_block (sum->graph, ir_get_block (call));
  ir_function definition = callee ? ir_resolve_alias (callee) : nullptr;
  if (block && definition
      && (!sum->header || loop_contains (sum->header, block)))
    sum->time += ir_get_stmt_frequency (ir_get_current_node (), call)
                 * estimate_call_time (definition);
}

double
estimate_time_with_callees (const struct graph *graph,
                            const struct graph_block *header)
{
  if (!call_times)
    call_times = splay_tree_new (splay_tree_compare_ints, nullptr,
                                 splay_tree_delete_pointers);
  struct time_sum sum
      = { graph, header, estimate_executed_stmts (graph, header) };
  ir_visit_calls (ir_get_current_node (), add_call_time, &sum);
  return sum.time;
}

void
reset_call_times (void)
{
  if (call_times)
    splay_tree_delete (call_times);
  call_times = nullptr;
}
