/* A block depends on a branch if it post-dominates one of the branch's
   successors, but does not strictly post-dominate the branch.  */

#include "analysis/dependence.h"
#include "support/host.h"

/* Increment NEXT[b] for each edge that block b depends on.  If the table is
   allocated, first store the edge at that index.  */

static void
visit_dependences (struct dependence *dependence, unsigned *next)
{
  const struct graph *graph = dependence->graph;
  struct visit_record
  {
    const struct graph_block *branch;
    unsigned edge_count;
  } *records = XCNEWVEC (struct visit_record, graph->block_count);
  for (unsigned i = 0; i < graph->edge_count; i++)
    {
      const struct graph_edge *edge = &graph->edges[i];
      const struct graph_block *branch = edge->source;
      if (branch->succ_count < 2)
        continue;
      for (const struct graph_block *block = edge->dest;
           block && block != branch->ipdom; block = block->ipdom)
        {
          struct visit_record *record = &records[block->order];
          if (record->branch != branch)
            *record = (struct visit_record){ branch, 0 };
          /* The post-dominators of BLOCK have then reached the limit too.  */
          if (record->edge_count == dependence->max_edges_per_branch)
            break;
          record->edge_count++;
          unsigned index = next[block->order]++;
          if (dependence->edges)
            {
              dependence->edges[index] = edge;
              dependence->branches[index] = branch->ir;
            }
        }
    }
  free (records);
}

static void
fill_table (struct dependence *dependence)
{
  struct graph *graph = dependence->graph;
  unsigned count = graph->block_count;
  unsigned *first = ARENA_NEW (&graph->arena, unsigned, count + 2);
  ASSERT (dependence->max_edges_per_branch > 0);
  visit_dependences (dependence, first + 2);
  for (unsigned i = 2; i < count + 2; i++)
    first[i] += first[i - 1];
  dependence->edges
      = ARENA_NEW (&graph->arena, const struct graph_edge *, first[count + 1]);
  dependence->branches = ARENA_NEW (&graph->arena, ir_block, first[count + 1]);
  visit_dependences (dependence, first + 1);
  dependence->first = first;
}

struct control_dependences
get_control_dependences (struct dependence *dependence,
                         const struct graph_block *block)
{
  if (!dependence->first)
    fill_table (dependence);
  const unsigned *first = &dependence->first[block->order];
  return (struct control_dependences){ first[1] - first[0],
                                       dependence->edges + first[0],
                                       dependence->branches + first[0] };
}

static void
search_from (struct dependence *dependence, const struct graph_block *from)
{
  struct graph *graph = dependence->graph;
  if (!dependence->reached)
    {
      dependence->reached
          = ARENA_NEW (&graph->arena, bool, graph->block_count);
      dependence->stack
          = ARENA_NEW (&graph->arena, unsigned, graph->block_count);
    }
  memset (dependence->reached, 0, graph->block_count * sizeof (bool));
  dependence->searched_from = from;
  dependence->reached[from->order] = true;

  unsigned depth = 0;
  for (dependence->stack[depth++] = from->order; depth;)
    {
      const struct graph_block *block
          = &graph->blocks[dependence->stack[--depth]];
      for (unsigned i = 0; i < block->succ_count; i++)
        {
          unsigned dest = block->succs[i].dest->order;
          if (!dependence->reached[dest])
            {
              dependence->reached[dest] = true;
              dependence->stack[depth++] = dest;
            }
        }
    }
}

bool
is_reachable_from (struct dependence *dependence,
                   const struct graph_block *from,
                   const struct graph_block *to)
{
  if (from->component == to->component || dominates (from, to))
    return true;
  if (from->component > to->component)
    return false;
  if (dependence->searched_from != from)
    search_from (dependence, from);
  return dependence->reached[to->order];
}
