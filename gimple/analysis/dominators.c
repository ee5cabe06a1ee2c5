/* Immediate dominators by Lengauer and Tarjan's method, without recursion.

   GCC's own routine is unsuitable for an analysis that may run anywhere: it
   aborts on an unreachable block, and its result is state that later passes
   see.  */

#include "analysis/dominators.h"
#include "support/arena.h"
#include "support/host.h"

/* Vertices are numbered from 1 in depth-first order; 0 is none.  Lists of
   arcs likewise hold an arc's index plus 1.  */
struct vertex
{
  unsigned node, parent, semi, idom;
  unsigned ancestor, best; /* The forest of finished vertices.  */
  unsigned bucket, next_in_bucket;
};

struct search
{
  const struct arc *arcs;
  unsigned *first_out, *first_in, *next_out, *next_in;
  unsigned *number, *stack;
  struct vertex *vertices;
};

static void
number_depth_first (struct search *search, unsigned root)
{
  unsigned count = 1, current = 1;
  search->number[root] = 1;
  search->vertices[1] = (struct vertex){ .node = root, .semi = 1, .best = 1 };
  while (current)
    {
      unsigned *arc = &search->first_out[search->vertices[current].node];
      if (!*arc)
        {
          current = search->vertices[current].parent;
          continue;
        }
      unsigned node = search->arcs[*arc - 1].to;
      *arc = search->next_out[*arc - 1];
      if (search->number[node])
        continue;
      search->number[node] = ++count;
      search->vertices[count] = (struct vertex){
        .node = node, .parent = current, .semi = count, .best = count
      };
      current = count;
    }
}

/* Return the vertex with the least semidominator on the forest's path above V.
 */

static unsigned
find_best_ancestor (struct search *search, unsigned v)
{
  struct vertex *vertices = search->vertices;
  unsigned depth = 0;
  for (unsigned u = v; vertices[vertices[u].ancestor].ancestor;
       u = vertices[u].ancestor)
    search->stack[depth++] = u;
  while (depth)
    {
      struct vertex *below = &vertices[search->stack[--depth]];
      const struct vertex *above = &vertices[below->ancestor];
      if (vertices[above->best].semi < vertices[below->best].semi)
        below->best = above->best;
      below->ancestor = above->ancestor;
    }
  return vertices[v].best;
}

static void
finish_vertex (struct search *search, unsigned w)
{
  struct vertex *vertices = search->vertices, *self = &vertices[w];
  for (unsigned arc = search->first_in[self->node]; arc;
       arc = search->next_in[arc - 1])
    {
      unsigned from = search->number[search->arcs[arc - 1].from];
      unsigned semi = vertices[find_best_ancestor (search, from)].semi;
      if (semi < self->semi)
        self->semi = semi;
    }
  self->next_in_bucket = vertices[self->semi].bucket;
  vertices[self->semi].bucket = w;
  self->ancestor = self->parent;

  struct vertex *parent = &vertices[self->parent];
  for (unsigned v = parent->bucket; v; v = vertices[v].next_in_bucket)
    {
      unsigned u = find_best_ancestor (search, v);
      vertices[v].idom
          = vertices[u].semi < vertices[v].semi ? u : self->parent;
    }
  parent->bucket = 0;
}

void
find_dominators (unsigned count, unsigned root, const struct arc *arcs,
                 unsigned arc_count, unsigned *idom)
{
  struct obstack arena;
  init_arena (&arena);
  struct search search
      = { .arcs = arcs,
          .first_out = ARENA_NEW (&arena, unsigned, count),
          .first_in = ARENA_NEW (&arena, unsigned, count),
          .next_out = ARENA_NEW (&arena, unsigned, arc_count),
          .next_in = ARENA_NEW (&arena, unsigned, arc_count),
          .number = ARENA_NEW (&arena, unsigned, count),
          .stack = ARENA_NEW (&arena, unsigned, count),
          .vertices = ARENA_NEW (&arena, struct vertex, count + 1) };
  for (unsigned i = 0; i < arc_count; i++)
    {
      search.next_out[i] = search.first_out[arcs[i].from];
      search.next_in[i] = search.first_in[arcs[i].to];
      search.first_out[arcs[i].from] = search.first_in[arcs[i].to] = i + 1;
    }

  number_depth_first (&search, root);
  ASSERT (search.vertices[count].semi == count);
  for (unsigned w = count; w > 1; w--)
    finish_vertex (&search, w);

  struct vertex *vertices = search.vertices;
  idom[root] = root;
  for (unsigned w = 2; w <= count; w++)
    {
      if (vertices[w].idom != vertices[w].semi)
        vertices[w].idom = vertices[vertices[w].idom].idom;
      idom[vertices[w].node] = vertices[vertices[w].idom].node;
    }
  destroy_arena (&arena);
}
