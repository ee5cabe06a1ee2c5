/* Control dependence and reachability.  Their tables can be quadratic, so they
   are computed on first use.  */

#ifndef SROAGSA_ANALYSIS_DEPENDENCE_H
#define SROAGSA_ANALYSIS_DEPENDENCE_H

#include "analysis/graph.h"

/* Initialize GRAPH and MAX_EDGES_PER_BRANCH, and the rest to zero.  */
struct dependence
{
  struct graph *graph;
  /* A block can depend on every edge of a switch.  At most this many edges of
     one branch are recorded for one block.  */
  unsigned max_edges_per_branch;
  unsigned *first; /* By block: the index of its first entry in EDGES.  */
  const struct graph_edge **edges;
  ir_block *branches; /* The sources of EDGES.  */
  const struct graph_block *searched_from;
  bool *reached;
  unsigned *stack;
};

struct control_dependences
{
  unsigned count;
  const struct graph_edge *const *edges;
  const ir_block *branches;
};

/* Return the edges on which BLOCK is directly control dependent, in the
   topological order of their sources.  */
struct control_dependences
get_control_dependences (struct dependence *dependence,
                         const struct graph_block *block);

/* Return true if there is a path, possibly empty, from FROM to TO.  */
bool is_reachable_from (struct dependence *dependence,
                        const struct graph_block *from,
                        const struct graph_block *to);

#endif
