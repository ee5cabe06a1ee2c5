/* Path conditions: under which tests control goes from a dominator to a block
   or along an edge.  */

#ifndef SROAGSA_GSA_PATH_CONDITION_H
#define SROAGSA_GSA_PATH_CONDITION_H

#include "gsa/decision-dag.h"

/* Return the condition under which one of TARGETS is taken after their root
   dominator, as an expression of POOL with the leaves GSA_REACHED and
   GSA_BOTTOM.  Steps beyond the allowance are charged to *BUDGET.  Return null
   if that is exhausted, or if the control flow is irreducible.  */
const struct gsa_expr *build_path_condition (struct decision_builder *builder,
                                             struct target_edges targets,
                                             long *budget,
                                             struct expr_pool *pool);

/* Likewise for reaching BLOCK from DOMINATOR, which must dominate it.  */
const struct gsa_expr *build_block_condition (
    struct decision_builder *builder, const struct graph_block *dominator,
    const struct graph_block *block, long *budget, struct expr_pool *pool);

#endif
