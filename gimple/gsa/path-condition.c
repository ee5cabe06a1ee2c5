/* A path condition is a full decision DAG in which all targets have the same
   leaf.  */

#include "gsa/path-condition.h"
#include <limits.h>

const struct gsa_expr *
build_path_condition (struct decision_builder *builder,
                      struct target_edges targets, long *budget,
                      struct expr_pool *pool)
{
  long gate_budget = builder->budget;
  const struct gsa_expr **leaves
      = ARENA_NEW (&builder->arena, const struct gsa_expr *, targets.count);
  for (unsigned i = 0; i < targets.count; i++)
    leaves[i] = get_reached_expr (pool);

  builder->budget = *budget;
  struct decision_dag decision_dag
      = build_decision_dag (builder, targets, false);
  *budget = builder->budget;
  /* Instantiation must not fail, and costs no more than construction.  */
  builder->budget = LONG_MAX;
  const struct gsa_expr *condition
      = decision_dag.root->by_arrival
            ? nullptr
            : instantiate_decision_dag (builder, &decision_dag, leaves, pool);
  builder->budget = gate_budget;
  obstack_free (&builder->arena, (void *)leaves);
  return condition;
}

const struct gsa_expr *
build_block_condition (struct decision_builder *builder,
                       const struct graph_block *dominator,
                       const struct graph_block *block, long *budget,
                       struct expr_pool *pool)
{
  if (block == dominator)
    return get_reached_expr (pool);
  struct target_edges targets = get_incoming_edges (builder, block, false);
  targets.root_dominator = dominator;
  return build_path_condition (builder, targets, budget, pool);
}
