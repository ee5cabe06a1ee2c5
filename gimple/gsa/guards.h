/* Guards: the condition under which an edge is taken.  */

#ifndef SROAGSA_GSA_GUARDS_H
#define SROAGSA_GSA_GUARDS_H

#include "analysis/graph.h"
#include "gsa/sroagsa-gsa.h"

/* Initialize as { graph }.  The guards live as long as GRAPH.  */
struct guard_cache
{
  struct graph *graph;
  struct gsa_guard **by_block; /* By order; null until first use.  */
};

/* Return the guard of EDGE, creating it on first use.  The guards of a block's
   successors form one array, in successor order.  */
const struct gsa_guard *get_edge_guard (struct guard_cache *cache,
                                        const struct graph_edge *edge);

static inline bool
is_branch_guard (const struct gsa_guard *guard)
{
  return guard->kind == GSA_BRANCH_TRUE || guard->kind == GSA_BRANCH_FALSE;
}

static inline bool
is_switch_guard (const struct gsa_guard *guard)
{
  return guard->kind == GSA_SWITCH_CASE || guard->kind == GSA_SWITCH_DEFAULT;
}

static inline bool
is_invoke_guard (const struct gsa_guard *guard)
{
  return guard->kind == GSA_INVOKE_NORMAL || guard->kind == GSA_INVOKE_UNWIND;
}

#endif
