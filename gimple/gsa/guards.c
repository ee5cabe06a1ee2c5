/* Makes the guards of a block's successors.  Ranks put true before false,
   normal before unwind, and cases by value with the default last.  */

#include "gsa/guards.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"

static const enum gsa_guard_kind guard_kinds[] = {
  [IR_IF_TRUE] = GSA_BRANCH_TRUE,      [IR_IF_FALSE] = GSA_BRANCH_FALSE,
  [IR_IF_CASE] = GSA_SWITCH_CASE,      [IR_IF_DEFAULT] = GSA_SWITCH_DEFAULT,
  [IR_IF_RETURNS] = GSA_INVOKE_NORMAL, [IR_IF_THROWS] = GSA_INVOKE_UNWIND,
  [IR_IF_UNKNOWN] = GSA_OPAQUE,
};

struct case_edge
{
  unsigned dest_index;
  struct gsa_guard *guard;
  struct gsa_range *ranges;
};

static int
compare_case_edges (const void *a, const void *b)
{
  unsigned left = ((const struct case_edge *)a)->dest_index;
  unsigned right = ((const struct case_edge *)b)->dest_index;
  return (left > right) - (left < right);
}

static struct case_edge *
find_case_edge (struct case_edge *edges, unsigned count, ir_block dest)
{
  struct case_edge key = { .dest_index = ir_get_block_index (dest) };
  return bsearch (&key, edges, count, sizeof key, compare_case_edges);
}

static void
add_ranges (struct graph *graph, const struct graph_block *block,
            struct gsa_guard *guards, ir_stmt test)
{
  unsigned count = block->succ_count, case_count = ir_get_case_count (test);
  struct case_edge *edges = XCNEWVEC (struct case_edge, count);
  for (unsigned i = 0; i < count; i++)
    {
      edges[i].dest_index = block->succs[i].dest->index;
      edges[i].guard = &guards[i];
      edges[i].guard->rank = case_count;
    }
  qsort (edges, count, sizeof *edges, compare_case_edges);

  for (unsigned i = 0; i < case_count; i++)
    {
      struct gsa_guard *guard
          = find_case_edge (edges, count, ir_get_nth_case (test, i).dest)
                ->guard;
      if (guard->kind == GSA_SWITCH_CASE && !guard->range_count++)
        guard->rank = i;
    }
  for (unsigned i = 0; i < count; i++)
    edges[i].guard->ranges = edges[i].ranges = ARENA_NEW (
        &graph->arena, struct gsa_range, edges[i].guard->range_count);
  for (unsigned i = 0; i < case_count; i++)
    {
      struct ir_case label = ir_get_nth_case (test, i);
      struct case_edge *edge = find_case_edge (edges, count, label.dest);
      if (edge->guard->kind == GSA_SWITCH_CASE)
        *edge->ranges++ = (struct gsa_range){ label.low, label.high };
    }
  free (edges);
}

const struct gsa_guard *
get_edge_guard (struct guard_cache *cache, const struct graph_edge *edge)
{
  struct graph *graph = cache->graph;
  const struct graph_block *block = edge->source;
  if (!cache->by_block)
    cache->by_block
        = ARENA_NEW (&graph->arena, struct gsa_guard *, graph->block_count);
  if (cache->by_block[block->order])
    return cache->by_block[block->order] + (edge - block->succs);

  ir_stmt test = ir_get_final_stmt (block->ir);
  struct gsa_guard *guards = cache->by_block[block->order]
      = ARENA_NEW (&graph->arena, struct gsa_guard, block->succ_count);
  for (unsigned i = 0; i < block->succ_count; i++)
    {
      struct gsa_guard *guard = &guards[i];
      guard->edge = block->succs[i].ir;
      guard->kind = guard_kinds[ir_get_edge_condition (guard->edge)];
      guard->test = test;
      guard->rank = guard->kind + (guard->kind == GSA_OPAQUE ? i : 0);
    }
  if (is_switch_guard (guards))
    add_ranges (graph, block, guards, test);
  return guards + (edge - block->succs);
}
