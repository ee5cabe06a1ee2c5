/* On random graphs, irreducible ones too, gates pick the edge that a walk
   takes, and dominators, loops, control dependence and reachability match
   their definitions.
   { dg-sources gimple/analysis/graph.c gimple/analysis/dominators.c }
   { dg-sources gimple/analysis/dependence.c gimple/gsa/guards.c }
   { dg-sources gimple/gsa/decision-dag.c gimple/gsa/expr.c }
   { dg-sources gimple/gsa/path-condition.c } */

#include "analysis/dependence.h"
#include "gsa/path-condition.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include "property.h"
#include "support/host.h"
#include <limits.h>

enum
{
  MAX_BLOCKS = 24,
  MAX_SUCCESSORS = 4
};

struct edge_def
{
  ir_block source, dest;
};

struct basic_block_def
{
  unsigned count;
  struct edge_def succs[MAX_SUCCESSORS];
  ir_edge last; /* The edge that the walk took most recently.  */
};

static struct basic_block_def blocks[MAX_BLOCKS];
static unsigned block_count;
static unsigned long evaluations, opaque_count, bottoms;

void
host_report_internal_error (const char *file, int line, const char *condition)
{
  property_fail (file, line, condition);
}

unsigned
ir_get_block_limit (void)
{
  return block_count;
}

ir_block
ir_get_entry_block (void)
{
  return blocks;
}

unsigned
ir_get_block_index (ir_block block)
{
  return (unsigned)(block - blocks);
}

struct ir_block_info
ir_describe_block (ir_block block)
{
  return (struct ir_block_info){ .index = ir_get_block_index (block),
                                 .succ_count = block->count };
}

ir_edge
ir_get_succ (ir_block block, unsigned i)
{
  return &block->succs[i];
}

ir_block
ir_get_real_dest (ir_edge edge)
{
  return edge->dest;
}

ir_stmt
ir_get_final_stmt (ir_block block)
{
  return (ir_stmt)block;
}

enum ir_edge_condition
ir_get_edge_condition (ir_edge edge)
{
  if (edge->source->count != 2)
    return IR_IF_UNKNOWN;
  return edge == edge->source->succs ? IR_IF_TRUE : IR_IF_FALSE;
}

unsigned
ir_get_case_count (ir_stmt test)
{
  (void)test;
  abort ();
}

struct ir_case
ir_get_nth_case (ir_stmt test, unsigned i)
{
  (void)test, (void)i;
  abort ();
}

unsigned
ir_get_name_limit (void)
{
  return 0;
}

unsigned
ir_hash_value (ir_value)
{
  abort ();
}

bool
ir_are_equal_values (ir_value, ir_value)
{
  abort ();
}

static void
add_edge (ir_block source, ir_block dest)
{
  for (unsigned i = 0; i < source->count; i++)
    if (source->succs[i].dest == dest)
      return;
  source->succs[source->count++] = (struct edge_def){ source, dest };
}

/* Mostly short forward edges, which give nests and ladders.  */

static void
generate_graph (void)
{
  unsigned backward = random_below (4), reach = 2 + random_below (6);
  block_count = 2 + random_below (MAX_BLOCKS - 1);
  memset (blocks, 0, sizeof blocks);
  add_edge (blocks, blocks + 1);
  for (unsigned i = 1; i < block_count; i++)
    {
      static const unsigned succ_counts[]
          = { 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 4 };
      for (unsigned n = succ_counts[random_below (ARRAY_SIZE (succ_counts))];
           n; n--)
        {
          unsigned dest = random_below (12) < backward
                              ? 1 + random_below (i)
                              : i + 1 + random_below (reach);
          if (dest < block_count)
            add_edge (blocks + i, blocks + dest);
        }
    }
}

/* The blocks that FROM reaches without entering AVOID, as a mask.  */

static uint32_t
find_reachable (ir_block from, ir_block avoid)
{
  uint32_t seen = from == avoid ? 0 : 1U << ir_get_block_index (from), old = 0;
  while (seen != old)
    {
      old = seen;
      for (unsigned i = 0; i < block_count; i++)
        for (unsigned j = 0; j < blocks[i].count && (seen >> i & 1); j++)
          if (blocks[i].succs[j].dest != avoid)
            seen |= 1U << ir_get_block_index (blocks[i].succs[j].dest);
    }
  return seen;
}

static bool
has_block (uint32_t mask, ir_block block)
{
  return mask >> ir_get_block_index (block) & 1;
}

/* The last block of each part of the graph that nothing leaves.  */

static uint32_t
find_ends (const struct graph *graph)
{
  uint32_t ends = 0;
  for (unsigned i = graph->block_count; i-- > 0;)
    {
      ir_block block = graph->blocks[i].ir;
      uint32_t after = find_reachable (block, nullptr);
      bool is_end = !(after & ends);
      for (ir_block other = blocks; other < blocks + block_count; other++)
        is_end &= !has_block (after, other)
                  || has_block (find_reachable (other, nullptr), block);
      ends |= (uint32_t)is_end << ir_get_block_index (block);
    }
  return ends;
}

static bool
is_in_loop (const struct graph_block *header, const struct graph_block *block)
{
  for (unsigned i = 0; i < header->pred_count; i++)
    if (header->preds[i]->is_back
        && (block == header
            || has_block (find_reachable (block->ir, header->ir),
                          header->preds[i]->source->ir)))
      return true;
  return false;
}

static void
check_block (struct dependence *dependence, const struct graph_block *block,
             uint32_t ends)
{
  const struct graph *graph = dependence->graph;
  struct control_dependences list
      = get_control_dependences (dependence, block);
  unsigned listed = 0;
  for (unsigned i = 0; i < graph->block_count; i++)
    {
      const struct graph_block *other = &graph->blocks[i];
      CHECK (dominates (block, other)
             == !has_block (find_reachable (blocks, block->ir), other->ir));
      CHECK (is_reachable_from (dependence, block, other)
             == has_block (find_reachable (block->ir, nullptr), other->ir));
      CHECK (is_in_loop (block, other)
             == (is_loop_header (block) && loop_contains (block, other)));

      bool post_dominates_successor = false;
      for (unsigned j = 0; j < other->succ_count; j++)
        post_dominates_successor
            |= !(find_reachable (other->succs[j].dest->ir, block->ir) & ends);
      if (post_dominates_successor && other->succ_count > 1
          && (other == block
              || (find_reachable (other->ir, block->ir) & ends)))
        {
          CHECK (listed < list.count && list.branches[listed] == other->ir);
          listed++;
        }
    }
  CHECK (listed == list.count);
}

/* Return the leaf that EXPR yields.  TAKEN is the edge that control is
   crossing, if any.  */

static const struct gsa_expr *
evaluate_expr (const struct gsa_expr *expr, ir_edge taken)
{
  while (is_decision (expr))
    {
      const struct gsa_expr *next = expr->otherwise;
      for (unsigned i = 0; i < expr->arm_count; i++)
        if (expr->arms[i].guard->edge
            == (expr->by_arrival ? taken : expr->block->last))
          next = expr->arms[i].expr;
      CHECK (next && next->id < expr->id);
      expr = next;
    }
  evaluations++;
  return expr;
}

static bool
is_target (struct target_edges targets, ir_edge edge)
{
  for (unsigned i = 0; i < targets.count; i++)
    if (targets.edges[i]->ir == edge)
      return true;
  return false;
}

static struct target_edges
get_exit_and_back_edges (struct decision_builder *builder,
                         const struct graph_block *header)
{
  const struct graph *graph = builder->graph;
  struct graph_edge **edges
      = ARENA_NEW (&builder->arena, struct graph_edge *, graph->edge_count);
  unsigned count = 0;
  for (unsigned i = 0; i < graph->edge_count; i++)
    {
      struct graph_edge *edge = &graph->edges[i];
      if (loop_contains (header, edge->source)
          && (edge->dest == header || !loop_contains (header, edge->dest)))
        edges[count++] = edge;
    }
  return (struct target_edges){ header, edges, count };
}

static void
check_walks (const struct decision_dag *dags, unsigned count)
{
  for (unsigned walk = 0; walk < 8; walk++)
    {
      for (unsigned i = 0; i < block_count; i++)
        blocks[i].last = nullptr;
      ir_block block = blocks;
      for (unsigned step = 0; step < 60 && block->count; step++)
        {
          ir_edge edge = &block->succs[random_below (block->count)];
          block->last = edge;
          for (unsigned i = 0; i < count; i++)
            if (is_target (dags[i].targets, edge))
              CHECK (evaluate_expr (dags[i].root, edge)->edge == edge);
          block = edge->dest;
        }
    }
}

static void
choose_random_edges (void)
{
  for (unsigned i = 0; i < block_count; i++)
    blocks[i].last = blocks[i].count
                         ? &blocks[i].succs[random_below (blocks[i].count)]
                         : nullptr;
}

/* For any choice at each block, a full gate is the target that the choices
   lead to by forward edges, and Bottom if there is none.  */

static void
check_full (const struct graph *graph, const struct decision_dag *decision_dag)
{
  choose_random_edges ();
  const struct graph_block *block = decision_dag->targets.root_dominator;
  ir_edge edge = block->ir->last;
  while (edge && !is_target (decision_dag->targets, edge))
    {
      const struct graph_block *next = find_graph_block (graph, edge->dest);
      edge = next->order > block->order ? next->ir->last : nullptr;
      block = next;
    }
  bottoms += !edge;
  CHECK (evaluate_expr (decision_dag->root, nullptr)->edge == edge);
}

/* For any choice at each block, the path condition of BLOCK relative to each
   dominator holds just if the choices lead there by forward edges.  */

static void
check_path_conditions (struct decision_builder *builder,
                       struct expr_pool *pool, const struct graph_block *block)
{
  const struct graph *graph = builder->graph;
  for (const struct graph_block *root = block; root; root = root->idom)
    {
      long budget = LONG_MAX;
      const struct gsa_expr *expr
          = build_block_condition (builder, root, block, &budget, pool);
      CHECK (expr || block->last_irreducible > root->order);
      if (!expr)
        continue;
      choose_random_edges ();
      const struct graph_block *current = root;
      while (current && current != block)
        {
          ir_edge edge = current->ir->last;
          const struct graph_block *next
              = edge ? find_graph_block (graph, edge->dest) : nullptr;
          current = next && next->order > current->order ? next : nullptr;
        }
      CHECK (evaluate_expr (expr, nullptr)->kind
             == (current ? GSA_REACHED : GSA_BOTTOM));
    }
}

static void
check_gates (struct graph *graph, bool thinned, bool has_budget)
{
  struct decision_builder builder;
  struct decision_dag dags[3 * MAX_BLOCKS];
  unsigned count = 0;
  init_decision_builder (&builder, graph);
  builder.budget = has_budget ? 1 << 20 : 0;
  for (unsigned i = 1; i < graph->block_count; i++)
    {
      const struct graph_block *block = &graph->blocks[i];
      dags[count++] = build_decision_dag (
          &builder, get_incoming_edges (&builder, block, false), thinned);
      if (!is_loop_header (block))
        continue;
      dags[count++] = build_decision_dag (
          &builder, get_incoming_edges (&builder, block, true), thinned);
      dags[count++] = build_decision_dag (
          &builder, get_exit_and_back_edges (&builder, block), thinned);
    }
  check_walks (dags, count);

  bool is_reducible = !graph->blocks[graph->block_count - 1].last_irreducible;
  for (unsigned i = 0; i < count; i++)
    {
      opaque_count += dags[i].root->by_arrival;
      CHECK (!dags[i].root->by_arrival || !is_reducible || !has_budget);
      for (unsigned j = 0; j < dags[i].count; j++)
        CHECK (!thinned || dags[i].nodes[j]->kind != GSA_BOTTOM);
      for (unsigned j = 0; j < 4 && !thinned && !dags[i].obstacle; j++)
        check_full (graph, &dags[i]);
    }
  struct expr_pool pool;
  init_expr_pool (&pool);
  check_path_conditions (&builder, &pool,
                         &graph->blocks[random_below (graph->block_count)]);
  destroy_expr_pool (&pool);
  destroy_decision_builder (&builder);
}

int
main (void)
{
  FOR_EACH_SEED (6000)
  {
    generate_graph ();
    struct graph graph;
    init_graph (&graph);
    for (ir_block block = blocks; block < blocks + block_count; block++)
      CHECK (!find_graph_block (&graph, block)
             == !has_block (find_reachable (blocks, nullptr), block));
    struct dependence dependence
        = { .graph = &graph, .max_edges_per_branch = 1 };
    uint32_t ends = find_ends (&graph);
    for (unsigned i = 0; i < graph.block_count; i++)
      check_block (&dependence, &graph.blocks[i], ends);
    check_gates (&graph, true, true);
    check_gates (&graph, false, true);
    check_gates (&graph, random_below (2), false);
    destroy_graph (&graph);
  }
  printf ("%lu evaluations, %lu of them Bottom; %lu opaque gates\n",
          evaluations, bottoms, opaque_count);
  CHECK (getenv ("SEED") || (bottoms && opaque_count));
  return 0;
}
