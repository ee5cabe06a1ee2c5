/* Decision DAGs: expressions that select the edge that is taken, from a set of
   target edges.  All PHIs of a block share one, and substitute their own
   arguments for its leaves.  */

#ifndef SROAGSA_GSA_DECISION_DAG_H
#define SROAGSA_GSA_DECISION_DAG_H

#include "gsa/expr.h"
#include "gsa/guards.h"

#define GSA_OVER_BUDGET "the function is past the budget of the analysis"

/* The edges to choose among, and a block that dominates their sources.  */
struct target_edges
{
  const struct graph_block *root_dominator;
  struct graph_edge *const *edges;
  unsigned count;
};

/* A list of nodes, each after its arms.  A node's id is its index in the
   list, and the first ones are a GSA_EXIT leaf for each target in turn.  */
struct decision_dag
{
  struct target_edges targets;
  const struct gsa_expr *const *nodes;
  unsigned count;
  unsigned size; /* Nodes plus arms.  */
  const struct gsa_expr *root;
  /* If the root is by_arrival, why; else null.  */
  const char *obstacle;
};

struct decision_builder
{
  struct graph *graph;
  struct guard_cache guards;
  struct obstack arena; /* Holds the DAGs.  */
  /* Steps left for DAGs that exceed their own allowance.  */
  long budget;
  struct pending_block *blocks;
  struct pending_arm *arms;
  unsigned *queue, queued;
  const struct gsa_expr **nodes;
  struct gsa_arm *arm_buffer;
};

long get_initial_budget (const struct graph *graph);
void init_decision_builder (struct decision_builder *builder,
                            struct graph *graph);
void destroy_decision_builder (struct decision_builder *builder);

struct decision_dag build_decision_dag (struct decision_builder *builder,
                                        struct target_edges targets,
                                        bool thinned);

/* Return the back edges into BLOCK, rooted at BLOCK, if BACK; else its forward
   edges, rooted at its immediate dominator.  */
struct target_edges get_incoming_edges (struct decision_builder *builder,
                                        const struct graph_block *block,
                                        bool back);

/* Return DECISION_DAG as an expression of POOL, with LEAVES[i] substituted for
   target i.  Past the budget the result is by_arrival.  */
const struct gsa_expr *instantiate_decision_dag (
    struct decision_builder *builder, const struct decision_dag *decision_dag,
    const struct gsa_expr *const *leaves, struct expr_pool *pool);

#endif
