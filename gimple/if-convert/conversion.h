/* Conversions: the expression DAG that would replace a region or some PHIs. */

#ifndef SROAGSA_IF_CONVERT_CONVERSION_H
#define SROAGSA_IF_CONVERT_CONVERSION_H

#include "if-convert/dag.h"
#include "legality/region.h"
#include "gsa/decision-dag.h"

struct conversion_output
{
  ir_value name; /* The result of a PHI.  */
  struct dag_node *node;
};

struct conversion
{
  const struct function_context *context;
  struct decision_builder *builder;
  const struct graph_block *block; /* Where DAG would be emitted.  */
  struct expression_dag dag;
  LIST (struct conversion_output) outputs;
  /* Of a region: */
  struct region region;
  struct region_proofs proofs;
  ir_stmt exit_flag; /* Of its join; may be null.  */
  /* Edges that set that flag, and their conditions.  If one of those holds,
     the original region runs instead of DAG.  */
  LIST (const struct graph_edge *) bypassed_edges;
  LIST (struct dag_node *) bypass_conditions;
  /* By block of the region: its condition, if that has masked operands.  Null
     without masks.  */
  struct dag_node **masked_conditions;
};

/* Find the region of BRANCH and build its conversion, in the pool.  Return
   null, and set *REJECTION, if that is not legal.  With MAY_MASK, accesses and
   float operations may be masked.  With KEEPS_BRANCHES, inner PHIs are outputs
   too, and stores are omitted.  */
struct conversion *
build_region_conversion (const struct function_context *context,
                         struct decision_builder *builder,
                         struct graph_block *branch, bool may_mask,
                         bool keeps_branches, struct rejection *rejection);

void add_output (struct conversion *conversion, ir_stmt phi,
                 struct dag_node *node);

/* Return the node of the output NAME, or null.  */
struct dag_node *find_output (const struct conversion *conversion,
                              ir_value name);

/* Return the selects for DECISION, an inner node of a decision DAG.  NODES has
   the values of its arms, by id.  */
struct dag_node *build_decision (struct conversion *conversion,
                                 const struct gsa_expr *decision,
                                 struct dag_node *const *nodes);

#endif
