/* An arm that appends to a buffer has a call for when that is full.  The rest
   of the loop is copied as an inner loop, which that call exits.  Then
   defer-exit.c can make the arm convertible, and the versions of the loop do
   not repeat the call.

     for (; i < n; i++)              for (; i < n; i++)
       if (a[i] < limit)               {
         {                               for (; i < n; i++)
           if (end == capacity)            if (a[i] < limit)
             grow ();           =>           if (end == capacity)
           *end++ = a[i];                      goto full;
         }                                   else
                                               *end++ = a[i];
                                         break;
                                       full:
                                         grow (), *end++ = a[i];
                                       }  */

#include "if-convert/slow-path.h"
#include "cost/operation.h"
#include "cost/time-share.h"
#include "driver/driver.h"
#include "driver/options.h"
#include "if-convert/inner-loop.h"
#include "if-convert/predict.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "ir/query/region.h"
#include "legality/speculation.h"

constexpr int MAX_FAST_INSTRUCTIONS = 32;

/* A cheap test that an arm of BLOCK starts with a branch within its loop.  */

static bool
may_have_slow_path (ir_block block)
{
  ir_loop loop = ir_describe_block (block).loop;
  bool has_test = false;
  for (unsigned i = 0; loop && i < 2; i++)
    {
      struct ir_block_info arm
          = ir_describe_block (ir_describe_edge (ir_get_succ (block, i)).dest);
      if (arm.loop != loop)
        return false;
      has_test |= arm.pred_count == 1 && arm.succ_count == 2;
    }
  return has_test;
}

static bool
is_applicable (const struct function_context *context)
{
  return ir_has_loops () && !context->properties.for_size
         && !context->properties.returns_twice
         && !context->properties.has_abnormal_edges
         && ir_has_branch (may_have_slow_path);
}

/* Return true if the conditional statements of BODY, other than those that
   SLOW dominates, may become selects or masked accesses, and include a store.
 */

static bool
has_movable_arms (const struct function_context *context,
                  const struct loop_body *body, const struct graph_block *slow)
{
  bool has_store = false;
  FOR_EACH_BODY_STMT (entry, body)
    if (entry->operation.opcode != IR_OP_PHI && !dominates (slow, entry->block)
        && !dominates (entry->block, body->back_edge->source))
      {
        if (check_stmt_movable (context, entry->stmt))
          return false;
        has_store |= entry->operation.opcode == IR_OP_STORE;
      }
  return has_store;
}

/* Set the blocks of LOOP, and return true if they are a small loop without
   calls, other branches or state in memory, and its rare edge leads to a
   call.  */

static bool
find_fast_blocks (const struct loop_body *body, struct inner_loop *loop)
{
  const struct graph_block *slow = loop->rare_edge->dest,
                           *test = loop->rare_edge->source;
  int instruction_count = 0;
  bool has_call = false;
  FOR_EACH_BODY_STMT (entry, body)
    {
      bool is_slow = dominates (slow, entry->block);
      bool is_call = entry->operation.opcode == IR_OP_CALL
                     && !ir_is_inexpensive_call (entry->stmt);
      has_call |= is_call;
      /* Masks would make each iteration wait for a cursor in memory.  */
      if (!is_slow && entry->operation.opcode == IR_OP_STORE
          && is_access_of_variance (body, entry, VARIANCE_INVARIANT))
        return false;
      if (!is_slow)
        instruction_count
            += is_call ? MAX_FAST_INSTRUCTIONS + 1
                       : estimate_instruction_count (&entry->operation);
    }
  FOR_EACH (const struct graph_block, block, body->blocks)
    {
      if (dominates (slow, block))
        continue;
      bool is_inner_branch
          = block->succ_count > 1 && block != test && block != test->idom;
      for (unsigned i = 0; i < block->succ_count; i++)
        is_inner_branch &= loop_contains (body->header, block->succs[i].dest);
      if (block->loop != body->header || is_irreducible (block)
          || is_inner_branch || !ir_can_copy_block (block->ir))
        return false;
      APPEND (loop->blocks, block);
    }
  return has_call && instruction_count <= MAX_FAST_INSTRUCTIONS
         && body->back_edge && !dominates (slow, body->back_edge->source);
}

/* Return the loop without the slow path that TEST may lead to, or null.  TEST
   starts an arm of a branch in its loop.  */

static struct inner_loop *
find_fast_loop (const struct function_context *context,
                const struct graph_block *test)
{
  const struct loop_body *body
      = read_loop_body (get_graph (context), test->loop);
  if (!body || !may_mispredict_branch (body, test->idom)
      || may_mispredict_branch (body, test))
    return nullptr;
  for (const struct graph_edge *edge = test->succs; edge < test->succs + 2;
       edge++)
    {
      struct inner_loop loop = { .rare_edge = edge };
      /* The alternative to a loop exit is no rare edge.  */
      if (edge->dest->pred_count == 1
          && loop_contains (test->loop, get_other_edge (edge)->dest)
          && find_fast_blocks (body, &loop)
          && has_movable_arms (context, body, edge->dest)
          && may_be_rare (&loop))
        return memcpy (POOL_NEW (struct inner_loop, 1), &loop, sizeof loop);
    }
  return nullptr;
}

static void
analyze_loops (const struct function_context *context, struct plan_list *plans)
{
  struct graph *graph = get_graph (context);
  bool *is_analyzed = POOL_NEW (bool, graph->block_count);
  for (const struct graph_block *test = graph->blocks;
       test < graph->blocks + graph->block_count; test++)
    {
      /* A fast loop has no earlier pair of branches.  */
      if (!test->loop || test->pred_count != 1
          || is_analyzed[test->loop->order] || !is_two_way_branch (test)
          || !is_two_way_branch (test->idom)
          || !may_have_slow_path (test->idom->ir))
        continue;
      is_analyzed[test->loop->order] = true;
      struct inner_loop *loop = find_fast_loop (context, test);
      if (loop && !ir_is_block_cold (test->ir)
          && !ir_has_loop_pragma (test->loop->ir)
          && (options.adaptive_interval || !is_minor_loop (graph, test->loop)))
        APPEND (*plans,
                (struct transform_plan){
                    .data = loop,
                    .remark = "iterations without a call made an inner loop, "
                              "so that its branch can be converted",
                    .stmt = ir_get_final_stmt (test->idom->ir) });
    }
}

static void
copy_fast_loops (ir_editor editor, const struct function_context *,
                 const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct inner_loop, loop, plans)
    add_inner_loop (editor, loop);
}

void
isolate_slow_paths (void)
{
  static const struct transform transform = { .id = TRANSFORM_DEFER_EXIT,
                                              .is_applicable = is_applicable,
                                              .analyze = analyze_loops,
                                              .apply = copy_fast_loops };
  run_standalone_transform (&transform, nullptr);
}
