/* Builds decision DAGs by walking backwards from the target edges to their
   root dominator in postorder, so that each block's node is built once, after
   those of its successors.  Back edges are never followed: the path from the
   root dominator along each block's most recently taken edge has none.  */

#include "gsa/decision-dag.h"
#include "support/host.h"

/* A step is one visit of a block or an edge.  Building or instantiating a DAG
   has an allowance of steps; the excess is charged to the budget.  */
enum
{
  ALLOWANCE = 32,
  ALLOWANCE_PER_TARGET = 8,
  BUDGET = 4096,
  BUDGET_PER_EDGE = 32
};

struct pending_arm
{
  const struct gsa_expr *expr;
  struct pending_arm *next;
};

struct pending_block
{
  struct pending_arm *arms;
  const struct gsa_expr *otherwise;
  bool is_queued;
};

struct walk
{
  struct decision_builder *builder;
  struct decision_dag decision_dag;
  bool thinned;
  long allowance;
  const struct gsa_expr *bottom;
};

long
get_initial_budget (const struct graph *graph)
{
  return BUDGET + BUDGET_PER_EDGE * (long)graph->edge_count;
}

void
init_decision_builder (struct decision_builder *builder, struct graph *graph)
{
  struct obstack *arena = &builder->arena;
  size_t blocks = graph->block_count, edges = graph->edge_count;
  init_arena (arena);
  builder->graph = graph;
  builder->guards = (struct guard_cache){ .graph = graph };
  builder->budget = get_initial_budget (graph);
  builder->blocks = ARENA_NEW (arena, struct pending_block, blocks);
  builder->arms = ARENA_NEW (arena, struct pending_arm, edges);
  builder->queue = ARENA_NEW (arena, unsigned, blocks);
  builder->queued = 0;
  builder->nodes
      = ARENA_NEW (arena, const struct gsa_expr *, blocks + edges + 2);
  builder->arm_buffer = ARENA_NEW (arena, struct gsa_arm, edges);
}

void
destroy_decision_builder (struct decision_builder *builder)
{
  destroy_arena (&builder->arena);
}

static long
get_allowance (struct target_edges targets)
{
  return ALLOWANCE + ALLOWANCE_PER_TARGET * (long)targets.count;
}

static bool
charge_steps (struct decision_builder *builder, long *allowance, long steps)
{
  long excess = steps > *allowance ? steps - *allowance : 0;
  if (excess > builder->budget)
    return false;
  *allowance -= steps - excess;
  builder->budget -= excess;
  return true;
}

/* The queue is a binary heap of orders, with the greatest on top.  */

static struct pending_block *
enqueue_block (struct decision_builder *builder,
               const struct graph_block *block)
{
  struct pending_block *pending = &builder->blocks[block->order];
  if (pending->is_queued)
    return pending;
  *pending = (struct pending_block){ .is_queued = true };
  unsigned *queue = builder->queue, i = builder->queued++;
  for (; i && queue[(i - 1) / 2] < block->order; i = (i - 1) / 2)
    queue[i] = queue[(i - 1) / 2];
  queue[i] = block->order;
  return pending;
}

static const struct graph_block *
dequeue_block (struct decision_builder *builder)
{
  unsigned *queue = builder->queue, top = queue[0], i = 0;
  unsigned count = --builder->queued, moved = queue[count];
  for (unsigned child = 1; child < count; i = child, child = 2 * i + 1)
    {
      child += child + 1 < count && queue[child + 1] > queue[child];
      if (queue[child] < moved)
        break;
      queue[i] = queue[child];
    }
  queue[i] = moved;
  builder->blocks[top].is_queued = false;
  return &builder->graph->blocks[top];
}

static void
record_arm (struct decision_builder *builder, const struct graph_edge *edge,
            const struct gsa_expr *expr)
{
  struct pending_block *source = enqueue_block (builder, edge->source);
  struct pending_arm *arm = &builder->arms[edge - builder->graph->edges];
  *arm = (struct pending_arm){ expr, source->arms };
  source->arms = arm;
}

static const struct gsa_expr *
add_node (struct walk *walk, struct gsa_expr node)
{
  struct obstack *arena = &walk->builder->arena;
  node.id = walk->decision_dag.count++;
  walk->decision_dag.size += 1 + node.arm_count;
  if (node.arm_count)
    node.arms
        = obstack_copy (arena, node.arms, node.arm_count * sizeof *node.arms);
  return walk->builder->nodes[node.id]
         = obstack_copy (arena, &node, sizeof node);
}

static int
compare_arms (const void *a, const void *b)
{
  unsigned left = ((const struct gsa_arm *)a)->guard->rank;
  unsigned right = ((const struct gsa_arm *)b)->guard->rank;
  return (left > right) - (left < right);
}

/* Return the expression for BLOCK, from the arms that its successors
   recorded.  */

static const struct gsa_expr *
build_block_node (struct walk *walk, const struct graph_block *block)
{
  struct decision_builder *builder = walk->builder;
  struct graph *graph = builder->graph;
  const struct pending_block *pending = &builder->blocks[block->order];
  if (!pending->arms)
    return pending->otherwise;

  unsigned count = 0;
  bool differ = false;
  for (const struct pending_arm *arm = pending->arms; arm; arm = arm->next)
    {
      count++;
      differ |= arm->expr != pending->arms->expr;
    }
  const struct gsa_expr *otherwise = nullptr;
  if (count < block->succ_count)
    {
      if (!pending->otherwise && !walk->thinned && !walk->bottom)
        walk->bottom
            = add_node (walk, (struct gsa_expr){ .kind = GSA_BOTTOM });
      otherwise = pending->otherwise ? pending->otherwise : walk->bottom;
    }
  if (!differ && (!otherwise || otherwise == pending->arms->expr))
    return pending->arms->expr;

  struct gsa_arm *arms = builder->arm_buffer, *end = arms;
  for (const struct pending_arm *arm = pending->arms; arm; arm = arm->next)
    *end++ = (struct gsa_arm){
      get_edge_guard (&builder->guards, &graph->edges[arm - builder->arms]),
      arm->expr
    };
  const struct gsa_guard *guards
      = get_edge_guard (&builder->guards, block->succs);
  bool is_select
      = block->succ_count == 2
        && (is_branch_guard (guards)
            || (is_invoke_guard (guards) && is_invoke_guard (guards + 1)));
  if (is_select && otherwise)
    {
      arms[count++]
          = (struct gsa_arm){ guards + (arms->guard == guards), otherwise };
      otherwise = nullptr;
    }
  qsort (arms, count, sizeof *arms, compare_arms);
  return add_node (
      walk, (struct gsa_expr){ .kind = is_select ? GSA_SELECT : GSA_SWITCH,
                               .block = block->ir,
                               .arm_count = count,
                               .arms = arms,
                               .otherwise = otherwise });
}

/* Return true if the blocks between the join BLOCK and its immediate dominator
   reach a target only through BLOCK, so that they cannot affect the result.
   Skipping them keeps nested branches linear.  */

static bool
can_skip_to_idom (const struct walk *walk, const struct graph_block *block)
{
  const struct decision_builder *builder = walk->builder;
  unsigned idom = block->idom->order;
  if (block->pred_count < 2 || block->last_irreducible > idom)
    return false;
  if (walk->thinned)
    return builder->queue[0] <= idom;
  return block->is_region_exit
         && (!builder->queued || builder->queue[0] < idom);
}

/* Return the root, or record the reason for the failure and return null.  */

static const struct gsa_expr *
walk_to_root_dominator (struct walk *walk)
{
  struct decision_builder *builder = walk->builder;
  for (;;)
    {
      const struct graph_block *block = dequeue_block (builder);
      const struct gsa_expr *expr = build_block_node (walk, block);
      if (block == walk->decision_dag.targets.root_dominator
          || (walk->thinned && !builder->queued))
        return expr;
      if (is_irreducible (block))
        {
          walk->decision_dag.obstacle = "the control flow is irreducible";
          return nullptr;
        }

      bool skip = can_skip_to_idom (walk, block);
      if (!charge_steps (builder, &walk->allowance,
                         skip ? 1 : 1 + block->pred_count))
        {
          walk->decision_dag.obstacle = GSA_OVER_BUDGET;
          return nullptr;
        }
      if (skip)
        enqueue_block (builder, block->idom)->otherwise = expr;
      else
        for (unsigned i = 0; i < block->pred_count; i++)
          if (!block->preds[i]->is_back)
            record_arm (builder, block->preds[i], expr);
    }
}

/* Return the node that has LEAVES[i] when control crosses target i.  */

static struct gsa_expr
build_arrival_node (struct decision_builder *builder,
                    struct target_edges targets,
                    const struct gsa_expr *const *leaves, ir_block block)
{
  struct gsa_guard *guards
      = ARENA_NEW (&builder->graph->arena, struct gsa_guard, targets.count);
  for (unsigned i = 0; i < targets.count; i++)
    {
      guards[i] = (struct gsa_guard){ .kind = GSA_OPAQUE,
                                      .edge = targets.edges[i]->ir,
                                      .rank = i };
      builder->arm_buffer[i] = (struct gsa_arm){ &guards[i], leaves[i] };
    }
  return (struct gsa_expr){ .kind = GSA_SWITCH,
                            .block = block,
                            .arm_count = targets.count,
                            .arms = builder->arm_buffer,
                            .by_arrival = true };
}

/* Return the common destination of TARGETS, or else their root dominator.  */

static ir_block
get_arrival_block (struct target_edges targets)
{
  for (unsigned i = 1; i < targets.count; i++)
    if (targets.edges[i]->dest != targets.edges[0]->dest)
      return targets.root_dominator->ir;
  return targets.edges[0]->dest->ir;
}

struct decision_dag
build_decision_dag (struct decision_builder *builder,
                    struct target_edges targets, bool thinned)
{
  struct walk walk = { .builder = builder,
                       .decision_dag = { .targets = targets },
                       .thinned = thinned,
                       .allowance = get_allowance (targets) };
  struct decision_dag *decision_dag = &walk.decision_dag;
  ASSERT (targets.count > 0 && !builder->queued);
  for (unsigned i = 0; i < targets.count; i++)
    {
      const struct graph_edge *edge = targets.edges[i];
      ASSERT (dominates (targets.root_dominator, edge->source));
      struct gsa_expr leaf = { .kind = GSA_EXIT, .edge = edge->ir };
      record_arm (builder, edge, add_node (&walk, leaf));
    }

  decision_dag->root = walk_to_root_dominator (&walk);
  while (builder->queued)
    dequeue_block (builder);
  if (!decision_dag->root)
    {
      decision_dag->count = decision_dag->size = targets.count;
      decision_dag->root = add_node (
          &walk, build_arrival_node (builder, targets, builder->nodes,
                                     get_arrival_block (targets)));
    }
  decision_dag->nodes
      = obstack_copy (&builder->arena, builder->nodes,
                      decision_dag->count * sizeof *builder->nodes);
  return *decision_dag;
}

struct target_edges
get_incoming_edges (struct decision_builder *builder,
                    const struct graph_block *block, bool back)
{
  struct graph_edge **edges
      = ARENA_NEW (&builder->arena, struct graph_edge *, block->pred_count);
  unsigned count = 0;
  for (unsigned i = 0; i < block->pred_count; i++)
    if (block->preds[i]->is_back == back)
      edges[count++] = block->preds[i];
  return (struct target_edges){ back ? block : block->idom, edges, count };
}

const struct gsa_expr *
instantiate_decision_dag (struct decision_builder *builder,
                          const struct decision_dag *decision_dag,
                          const struct gsa_expr *const *leaves,
                          struct expr_pool *pool)
{
  struct target_edges targets = decision_dag->targets;
  long allowance = get_allowance (targets);
  if (!charge_steps (builder, &allowance, decision_dag->size))
    return get_decision_expr (
        pool, build_arrival_node (builder, targets, leaves,
                                  get_arrival_block (targets)));

  const struct gsa_expr **filled = builder->nodes;
  memcpy (filled, leaves, targets.count * sizeof *filled);
  for (unsigned i = targets.count; i < decision_dag->count; i++)
    {
      struct gsa_expr node = *decision_dag->nodes[i];
      for (unsigned j = 0; j < node.arm_count; j++)
        builder->arm_buffer[j]
            = (struct gsa_arm){ node.arms[j].guard,
                                filled[node.arms[j].expr->id] };
      node.arms = builder->arm_buffer;
      if (node.otherwise)
        node.otherwise = filled[node.otherwise->id];
      filled[i] = node.kind == GSA_BOTTOM ? get_bottom_expr (pool)
                                          : get_decision_expr (pool, node);
    }
  return filled[decision_dag->root->id];
}
