/* Builds the snapshot of the control-flow graph.  It does not use GCC's
   loops or irreducibility flags, which may be stale between passes.  */

#include "analysis/graph.h"
#include "analysis/dominators.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include "support/host.h"

struct visit
{
  ir_block block;
  unsigned index, succ_count, unvisited;
};

static struct visit
start_visit (ir_block block, bool *seen)
{
  struct ir_block_info info = ir_describe_block (block);
  seen[info.index] = true;
  return (struct visit){ block, info.index, info.succ_count, info.succ_count };
}

/* Number the blocks.  Successors are searched last to first, which puts the
   first one earliest.  */

static void
order_blocks (struct graph *graph, struct obstack *scratch)
{
  unsigned limit = graph->index_limit, depth = 0, count = 0, edge_capacity = 0;
  bool *seen = ARENA_NEW (scratch, bool, limit);
  struct visit *stack = ARENA_NEW (scratch, struct visit, limit);
  struct visit *finished = ARENA_NEW (scratch, struct visit, limit);
  stack[depth++] = start_visit (ir_get_entry_block (), seen);
  while (depth)
    {
      struct visit *top = &stack[depth - 1];
      if (!top->unvisited)
        {
          edge_capacity += top->succ_count;
          finished[count++] = stack[--depth];
          continue;
        }
      ir_block dest
          = ir_get_real_dest (ir_get_succ (top->block, --top->unvisited));
      if (dest && !seen[ir_get_block_index (dest)])
        stack[depth++] = start_visit (dest, seen);
    }

  graph->block_count = count;
  graph->blocks = ARENA_NEW (&graph->arena, struct graph_block, count);
  graph->edges = ARENA_NEW (&graph->arena, struct graph_edge, edge_capacity);
  for (unsigned order = 0; order < count; order++)
    {
      const struct visit *visit = &finished[count - 1 - order];
      struct graph_block *block = &graph->blocks[order];
      block->ir = visit->block;
      block->index = visit->index;
      block->order = order;
      block->succ_count = visit->succ_count;
      graph->by_index[visit->index] = block;
    }
}

static void
link_edges (struct graph *graph)
{
  struct graph_block *end = graph->blocks + graph->block_count;
  for (struct graph_block *block = graph->blocks; block < end; block++)
    {
      unsigned all_succ_count = block->succ_count;
      block->succs = graph->edges + graph->edge_count;
      block->succ_count = 0;
      for (unsigned i = 0; i < all_succ_count; i++)
        {
          ir_edge edge = ir_get_succ (block->ir, i);
          ir_block real_dest = ir_get_real_dest (edge);
          if (!real_dest)
            continue;
          struct graph_block *dest = find_graph_block (graph, real_dest);
          block->succs[block->succ_count++] = (struct graph_edge){
            .ir = edge, .source = block, .dest = dest
          };
          dest->pred_count++;
        }
      graph->edge_count += block->succ_count;
    }

  struct graph_edge **preds
      = ARENA_NEW (&graph->arena, struct graph_edge *, graph->edge_count);
  for (struct graph_block *block = graph->blocks; block < end; block++)
    {
      block->preds = preds;
      preds += block->pred_count;
      block->pred_count = 0;
    }
  for (unsigned i = 0; i < graph->edge_count; i++)
    {
      struct graph_block *dest = graph->edges[i].dest;
      dest->preds[dest->pred_count++] = &graph->edges[i];
    }
}

/* Number a tree of COUNT nodes in which PARENT[i] < i and 0 is the root.  */

static struct subtree *
number_tree (struct obstack *scratch, unsigned count, const unsigned *parent)
{
  struct subtree *trees = ARENA_NEW (scratch, struct subtree, count);
  unsigned *used = ARENA_NEW (scratch, unsigned, count);
  for (unsigned i = count - 1; i > 0; i--)
    trees[parent[i]].size += ++trees[i].size;
  trees[0].size++;
  for (unsigned i = 1; i < count; i++)
    {
      trees[i].first = trees[parent[i]].first + 1 + used[parent[i]];
      used[parent[i]] += trees[i].size;
    }
  return trees;
}

static void
add_dominators (struct graph *graph, struct obstack *scratch)
{
  unsigned count = graph->block_count;
  struct arc *arcs = ARENA_NEW (scratch, struct arc, graph->edge_count);
  unsigned *idom = ARENA_NEW (scratch, unsigned, count);
  for (unsigned i = 0; i < graph->edge_count; i++)
    arcs[i] = (struct arc){ graph->edges[i].source->order,
                            graph->edges[i].dest->order };
  find_dominators (count, 0, arcs, graph->edge_count, idom);

  const struct subtree *trees = number_tree (scratch, count, idom);
  for (unsigned i = 0; i < count; i++)
    {
      ASSERT (!i || idom[i] < i);
      graph->blocks[i].idom = i ? &graph->blocks[idom[i]] : nullptr;
      graph->blocks[i].dominated = trees[i];
    }
}

static void
classify_edges (struct graph *graph)
{
  unsigned last_irreducible = 0;
  for (unsigned i = 0; i < graph->block_count; i++)
    {
      struct graph_block *block = &graph->blocks[i];
      for (unsigned j = 0; j < block->pred_count; j++)
        {
          struct graph_edge *edge = block->preds[j];
          edge->is_back = dominates (block, edge->source);
          if (edge->is_back)
            graph->has_loops = true;
          else if (edge->source->order > i)
            last_irreducible = i;
        }
      block->last_irreducible = last_irreducible;
    }
}

/* Return the header of the outermost loop found so far that contains block I,
   or I.  MERGED_INTO is a union-find forest.  */

static unsigned
find_representative (unsigned *merged_into, unsigned i)
{
  while (merged_into[i])
    {
      unsigned above = merged_into[i];
      if (merged_into[above])
        merged_into[i] = merged_into[above];
      i = above;
    }
  return i;
}

static void
add_loops (struct graph *graph, struct obstack *scratch)
{
  unsigned count = graph->block_count;
  unsigned *merged_into = ARENA_NEW (scratch, unsigned, count);
  unsigned *parent = ARENA_NEW (scratch, unsigned, count);
  unsigned *stack = ARENA_NEW (scratch, unsigned, count);
  for (unsigned h = count - 1; h > 0; h--)
    {
      struct graph_block *header = &graph->blocks[h];
      unsigned depth = 0;
      for (stack[depth++] = h; depth;)
        {
          const struct graph_block *block = &graph->blocks[stack[--depth]];
          for (unsigned i = 0; i < block->pred_count; i++)
            {
              const struct graph_edge *edge = block->preds[i];
              if (edge->is_back != (block == header))
                continue;
              header->loop = header;
              unsigned p
                  = find_representative (merged_into, edge->source->order);
              if (p == h)
                continue;
              merged_into[p] = parent[p] = h;
              stack[depth++] = p;
              if (is_loop_header (&graph->blocks[p]))
                graph->blocks[p].outer_loop = header;
              else
                graph->blocks[p].loop = header;
            }
        }
    }

  const struct subtree *trees = number_tree (scratch, count, parent);
  for (unsigned i = 0; i < count; i++)
    graph->blocks[i].inner_loops = trees[i];
}

/* Kosaraju's second pass; the reverse postorder is the first.  */

static void
add_components (struct graph *graph, struct obstack *scratch)
{
  unsigned *stack = ARENA_NEW (scratch, unsigned, graph->block_count);
  for (unsigned first = 1; first < graph->block_count; first++)
    {
      if (graph->blocks[first].component)
        continue;
      unsigned depth = 0;
      graph->blocks[first].component = first;
      for (stack[depth++] = first; depth;)
        {
          const struct graph_block *block = &graph->blocks[stack[--depth]];
          for (unsigned i = 0; i < block->pred_count; i++)
            {
              struct graph_block *source = block->preds[i]->source;
              if (source->order && !source->component)
                {
                  source->component = first;
                  stack[depth++] = source->order;
                }
            }
        }
    }
}

/* Execution ends in the components that have no outgoing edge: the exit,
   noreturn calls and infinite loops.  The last block of each gets an arc to a
   common sink.  */

static void
add_post_dominators (struct graph *graph, struct obstack *scratch)
{
  unsigned sink = graph->block_count, arc_count = 0;
  struct arc *arcs = ARENA_NEW (scratch, struct arc, graph->edge_count + sink);
  bool *has_exit_edge = ARENA_NEW (scratch, bool, sink);
  for (unsigned i = 0; i < graph->edge_count; i++)
    {
      const struct graph_edge *edge = &graph->edges[i];
      arcs[arc_count++]
          = (struct arc){ edge->dest->order, edge->source->order };
      if (edge->source->component != edge->dest->component)
        has_exit_edge[edge->source->component] = true;
    }
  for (unsigned i = sink; i-- > 0;)
    if (!has_exit_edge[graph->blocks[i].component])
      {
        has_exit_edge[graph->blocks[i].component] = true;
        arcs[arc_count++] = (struct arc){ sink, i };
      }

  unsigned *ipdom = ARENA_NEW (scratch, unsigned, sink + 1);
  find_dominators (sink + 1, sink, arcs, arc_count, ipdom);
  for (unsigned i = 0; i < sink; i++)
    graph->blocks[i].ipdom
        = ipdom[i] == sink ? nullptr : &graph->blocks[ipdom[i]];
}

/* Return true if BLOCK has successors, and their orders are all greater than
   its own and at most LAST.  *LAST_SUCCESSOR caches the greatest.  */

static bool
has_successors_only_up_to (const struct graph_block *block,
                           unsigned *last_successor, unsigned last)
{
  if (!*last_successor)
    {
      *last_successor = block->succ_count ? block->order : -1U;
      for (unsigned i = 0; i < block->succ_count; i++)
        {
          unsigned dest = block->succs[i].dest->order;
          if (dest <= block->order)
            *last_successor = -1U;
          else if (dest > *last_successor)
            *last_successor = dest;
        }
    }
  return *last_successor <= last;
}

/* An acyclic region with one entry and one exit is an interval of the order.
   The stack holds the blocks with a successor after the current block.  */

static void
mark_region_exits (struct graph *graph, struct obstack *scratch)
{
  unsigned *stack = ARENA_NEW (scratch, unsigned, graph->block_count);
  unsigned *last_successor = ARENA_NEW (scratch, unsigned, graph->block_count);
  unsigned depth = 0;
  for (unsigned i = 1; i < graph->block_count; i++)
    {
      struct graph_block *block = &graph->blocks[i];
      stack[depth++] = i - 1;
      while (depth
             && has_successors_only_up_to (&graph->blocks[stack[depth - 1]],
                                           &last_successor[stack[depth - 1]],
                                           i))
        depth--;
      block->is_region_exit = !depth || stack[depth - 1] < block->idom->order;
    }
}

void
init_graph (struct graph *graph)
{
  *graph = (struct graph){ .index_limit = ir_get_block_limit () };
  init_arena (&graph->arena);
  graph->by_index
      = ARENA_NEW (&graph->arena, struct graph_block *, graph->index_limit);

  struct obstack scratch;
  init_arena (&scratch);
  order_blocks (graph, &scratch);
  link_edges (graph);
  add_dominators (graph, &scratch);
  classify_edges (graph);
  add_loops (graph, &scratch);
  add_components (graph, &scratch);
  add_post_dominators (graph, &scratch);
  mark_region_exits (graph, &scratch);
  destroy_arena (&scratch);
}

void
destroy_graph (struct graph *graph)
{
  destroy_arena (&graph->arena);
}

struct graph_block *
find_graph_block (const struct graph *graph, ir_block block)
{
  unsigned index = ir_get_block_index (block);
  struct graph_block *found
      = index < graph->index_limit ? graph->by_index[index] : nullptr;
  return found && found->ir == block ? found : nullptr;
}

bool
is_two_way_branch (const struct graph_block *block)
{
  return block->succ_count == 2
         && ir_get_edge_condition (block->succs->ir) <= IR_IF_FALSE;
}

ir_stmt
find_definition_in_loop (const struct graph *graph,
                         const struct graph_block *header, ir_value value)
{
  ir_stmt definition = ir_get_definition (value);
  return definition
                 && loop_contains (
                     header,
                     find_graph_block (graph, ir_get_block (definition)))
             ? definition
             : nullptr;
}
