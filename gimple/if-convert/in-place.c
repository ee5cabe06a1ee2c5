/* With gsa-lower=all, a PHI that no region replaces still becomes a select if
   its conditions and arguments are available at the join.

     if (a > 0)                      if (a > 0)
       f ();                   =>      f ();
     x = PHI <b, c>                  x = a > 0 ? b : c;  */

#include "if-convert/in-place.h"
#include "driver/options.h"
#include "if-convert/dag-emit.h"
#include "ir/edit/cfg.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include "legality/speculation.h"

const struct rejection *
find_region_rejections (const struct function_context *context)
{
  struct graph *graph = get_graph (context);
  struct rejection *rejections
      = POOL_NEW (struct rejection, graph->block_count);
  for (unsigned i = 0; i < graph->block_count; i++)
    rejections[i].code = REASON_NOT_AVAILABLE;

  for (unsigned i = 0; i < graph->block_count; i++)
    {
      struct graph_block *branch = &graph->blocks[i], *join = branch->ipdom;
      if (branch->succ_count < 2)
        continue;
      struct region region;
      struct region_proofs proofs;
      struct rejection rejection = { .code = find_region (branch, &region) };
      if (!rejection.code)
        rejection = prove_region_safe (context, &region, false, &proofs);
      if (join && join->idom == branch)
        rejections[join->order] = rejection;
      while (!rejection.code && graph->blocks + i + 1 < region.end)
        rejections[++i] = rejection;
    }
  return rejections;
}

/* Return why a select in the block of CONVERSION cannot use VALUE.  */

static enum reason_code
check_available (const struct conversion *conversion, ir_value value)
{
  ir_stmt definition = ir_get_definition (value);
  const struct graph_block *block
      = definition ? find_graph_block (conversion->builder->graph,
                                       ir_get_block (definition))
                   : nullptr;
  if (block
      && (block == conversion->block || !dominates (block, conversion->block)))
    return REASON_NOT_AVAILABLE;
  return check_select_operand (conversion->context, value);
}

static struct rejection
check_decision (const struct conversion *conversion,
                const struct gsa_expr *decision)
{
  const struct graph_block *block
      = find_graph_block (conversion->builder->graph, decision->block);
  struct rejection rejection = check_condition (
      conversion->context, block, dominates (block, conversion->block));
  if (rejection.code)
    return rejection;
  struct ir_operation condition
      = ir_describe_operation (decision->arms->guard->test);
  for (unsigned i = 0; i < condition.operand_count && !rejection.code; i++)
    rejection.code = check_available (conversion, condition.operands[i]);
  return rejection;
}

/* Return the entry of NODES that all arms of DECISION share, or null.  */

static struct dag_node *
get_common_value (const struct gsa_expr *decision,
                  struct dag_node *const *nodes)
{
  struct dag_node *first = nodes[decision->arms->expr->id];
  for (unsigned i = 1; i < decision->arm_count; i++)
    if (nodes[decision->arms[i].expr->id] != first)
      return nullptr;
  return !decision->otherwise || nodes[decision->otherwise->id] == first
             ? first
             : nullptr;
}

static enum reason_code
check_decision_dag (const struct decision_dag *decisions)
{
  struct target_edges targets = decisions->targets;
  if (decisions->obstacle)
    return REASON_NO_DECISION_DAG;
  if (decisions->count - targets.count > MAX_REGION_SIZE)
    return REASON_REGION_TOO_LARGE;
  for (unsigned i = 0; i < targets.count; i++)
    if (ir_describe_edge (targets.edges[i]->ir).is_abnormal)
      return REASON_OPAQUE_EDGE;
  return REASON_NONE;
}

struct rejection
convert_phi_in_place (struct conversion *conversion, ir_stmt phi,
                      const struct decision_dag *decisions)
{
  struct target_edges targets = decisions->targets;
  struct rejection rejection = { .code = check_decision_dag (decisions) };
  if (rejection.code)
    return rejection;

  struct dag_node **nodes = POOL_NEW (struct dag_node *, decisions->count);
  for (unsigned i = 0; i < targets.count; i++)
    nodes[i] = get_value_node (
        &conversion->dag, ir_get_phi_argument (phi, targets.edges[i]->ir));
  for (unsigned i = targets.count; i < decisions->count; i++)
    {
      const struct gsa_expr *decision = decisions->nodes[i];
      nodes[i] = get_common_value (decision, nodes);
      if (nodes[i])
        continue;
      rejection = check_decision (conversion, decision);
      if (rejection.code)
        return rejection;
      nodes[i] = build_decision (conversion, decision, nodes);
    }

  for (unsigned i = 0; i < targets.count && !rejection.code; i++)
    rejection.code = check_available (conversion, nodes[i]->value);
  if (!rejection.code)
    rejection.code = check_select_result (ir_get_phi_name (phi));
  if (!rejection.code)
    add_output (conversion, phi, nodes[decisions->root->id]);
  return rejection;
}

/* GCC needs the other PHIs of BLOCK to see that such a PHI is used only where
   it is defined.  */

static bool
has_undefined_phi (const struct function_context *context,
                   const struct graph_block *block)
{
  for (ir_stmt phi = ir_get_first_phi (block->ir); phi;
       phi = ir_get_next_phi (phi))
    if (!ir_is_virtual (ir_get_phi_name (phi))
        && check_select_operand (context, ir_get_phi_name (phi)))
      return true;
  return false;
}

static void
analyze_join (const struct function_context *context,
              struct decision_builder *builder, const struct graph_block *join,
              struct plan_list *plans)
{
  struct decision_dag decisions = build_decision_dag (
      builder, get_incoming_edges (builder, join, false), true);
  struct conversion *conversion = POOL_NEW (struct conversion, 1);
  *conversion = (struct conversion){ .context = context,
                                     .builder = builder,
                                     .block = join };
  for (ir_stmt phi = ir_get_first_phi (join->ir); phi;
       phi = ir_get_next_phi (phi))
    if (!ir_is_virtual (ir_get_phi_name (phi)))
      convert_phi_in_place (conversion, phi, &decisions);
  if (!conversion->outputs.count)
    return;

  propagate_liveness (&conversion->dag);
  struct transform_plan plan
      = { .data = conversion, .stmt = ir_get_final_stmt (join->idom->ir) };
  unsigned select_count = count_selects (&conversion->dag);
  if (plan.stmt && select_count)
    plan.remark
        = pool_format ("%u select%s made at the join; the branch stays",
                       select_count, select_count == 1 ? "" : "s");
  APPEND (*plans, plan);
}

static void
analyze_joins (const struct function_context *context, struct plan_list *plans)
{
  struct graph *graph = get_graph (context);
  const struct rejection *rejections = find_region_rejections (context);
  struct decision_builder builder;
  init_decision_builder (&builder, graph);
  for (unsigned i = 0; i < graph->block_count; i++)
    {
      const struct graph_block *block = &graph->blocks[i];
      if (rejections[i].code && !is_loop_header (block)
          && ir_get_first_phi (block->ir)
          && !has_undefined_phi (context, block))
        analyze_join (context, &builder, block, plans);
    }
  destroy_decision_builder (&builder);
}

static void
replace_phis (ir_editor editor, const struct function_context *,
              const struct plan_list *plans)
{
  FOR_EACH_PLAN (struct conversion, conversion, plans)
    {
      ir_insert_at_start (editor, conversion->block->ir);
      emit_dag (editor, &conversion->dag, nullptr);
      for (size_t i = 0;
           i < conversion->outputs.count && options.gsa_replace_phis; i++)
        ir_replace_phi_by (editor,
                           ir_get_definition (conversion->outputs.at[i].name),
                           conversion->outputs.at[i].node->value);
    }
}

const struct transform in_place_transform = { .id = TRANSFORM_SELECT,
                                              .analyze = analyze_joins,
                                              .apply = replace_phis,
                                              .commit = COMMIT_SSA_UPDATE };
