/* Turning a region into straight-line code.

     if (x <= y)                        c = x <= y;
       { *p = x; i1 = i0 + 1; }         i1 = i0 + 1;
     else                         =>    j1 = j0 + 1;
       { *q = y; j1 = j0 + 1; }         i2 = c ? i1 : i0;
     i2 = PHI <i1, i0>                  j2 = c ? j0 : j1;
     j2 = PHI <j0, j1>                  *(c ? p : q) = c ? x : y;

   Operations that could trap are merged like those stores, and an access that
   only some paths make is masked:

     c ? v - 0.5 : v + 0.5        =>    v + (c ? -0.5 : 0.5)
     if (c) *p = x;               =>    *(c ? p : &dummy) = x;  */

#include "if-convert/conversion.h"
#include "analysis/exit-flag.h"
#include "driver/options.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"
#include "legality/speculation.h"
#include "support/host.h"
#include <limits.h>

constexpr int MAX_BYPASS_NODES = 12;

void
add_output (struct conversion *conversion, ir_stmt phi, struct dag_node *node)
{
  APPEND (conversion->outputs,
          (struct conversion_output){ ir_get_phi_name (phi), node });
  node->is_live = true;
}

struct dag_node *
find_output (const struct conversion *conversion, ir_value name)
{
  for (size_t i = 0; i < conversion->outputs.count; i++)
    if (conversion->outputs.at[i].name == name)
      return conversion->outputs.at[i].node;
  return nullptr;
}

static const struct graph_block *
get_stmt_block (const struct conversion *conversion, ir_stmt stmt)
{
  return find_graph_block (conversion->builder->graph, ir_get_block (stmt));
}

/* Return the edge of BLOCK that the DAG of CONVERSION never takes, or null. */

static const struct graph_edge *
get_bypassed_edge (const struct conversion *conversion,
                   const struct graph_block *block)
{
  FOR_EACH (const struct graph_edge, edge, conversion->bypassed_edges)
    if (edge->source == block)
      return edge;
  return nullptr;
}

/* Return the condition of the two-way branch STMT.  */

static struct dag_node *
build_condition (struct conversion *conversion, ir_stmt stmt)
{
  const struct graph_block *block = get_stmt_block (conversion, stmt);
  struct dag_node *masked
      = conversion->masked_conditions
            ? conversion->masked_conditions[block - conversion->block]
            : nullptr;
  if (masked)
    return masked;
  enum reason_code reason;
  const struct speculation_proof *proof
      = prove_operation_safe (conversion->context, stmt,
                              dominates (block, conversion->block), &reason);
  ASSERT (proof);
  return build_stmt (&conversion->dag, proof);
}

/* Return the condition that the case GUARD holds or, if not null, that
   ALTERNATIVE does.  */

static struct dag_node *
build_case_condition (struct expression_dag *dag,
                      const struct gsa_guard *guard,
                      struct dag_node *alternative)
{
  struct dag_node *index
      = get_value_node (dag, ir_describe_operation (guard->test).operands[0]);
  for (unsigned i = 0; i < guard->range_count; i++)
    {
      struct dag_node *test = build_range_test (
          dag, index, guard->ranges[i].low, guard->ranges[i].high);
      alternative = alternative
                        ? build_arithmetic (dag, IR_OR, ir_get_bool_type (),
                                            alternative, test)
                        : test;
    }
  return alternative;
}

/* Return a chain with one select for each value of the switch DECISION.  The
   default is last; if thinning has dropped it, another value needs no test. */

static struct dag_node *
build_switch_decision (struct conversion *conversion,
                       const struct gsa_expr *decision,
                       struct dag_node *const *nodes)
{
  const struct graph_block *block
      = find_graph_block (conversion->builder->graph, decision->block);
  const struct gsa_guard *guards
      = get_edge_guard (&conversion->builder->guards, block->succs);
  unsigned count = block->succ_count;
  struct dag_node **values = POOL_NEW (struct dag_node *, count);
  for (unsigned i = 0; i < count && decision->otherwise; i++)
    values[i] = nodes[decision->otherwise->id];
  for (unsigned i = 0; i < decision->arm_count; i++)
    values[decision->arms[i].guard - guards]
        = nodes[decision->arms[i].expr->id];

  struct dag_node *last = nodes[decision->arms[0].expr->id];
  for (unsigned i = 0; i < count; i++)
    if (guards[i].kind == GSA_SWITCH_DEFAULT && values[i])
      last = values[i];

  struct dag_node *result = last;
  for (unsigned i = count; i-- > 0;)
    {
      struct dag_node *value = values[i], *condition = nullptr;
      if (!value || value == last)
        continue;
      for (unsigned j = 0; j <= i; j++)
        if (values[j] == value)
          {
            condition = build_case_condition (&conversion->dag, &guards[j],
                                              condition);
            values[j] = nullptr;
          }
      result = build_select (&conversion->dag, condition, value, result);
    }
  return result;
}

struct dag_node *
build_decision (struct conversion *conversion, const struct gsa_expr *decision,
                struct dag_node *const *nodes)
{
  if (decision->kind == GSA_SWITCH)
    return build_switch_decision (conversion, decision, nodes);
  struct dag_node *if_true = nodes[decision->arms[0].expr->id],
                  *if_false = nodes[decision->arms[1].expr->id];
  const struct graph_edge *bypassed = get_bypassed_edge (
      conversion, get_stmt_block (conversion, decision->arms->guard->test));
  if (bypassed)
    return ir_get_edge_condition (bypassed->ir) == IR_IF_TRUE ? if_false
                                                              : if_true;
  /* A null value is never used.  */
  if (!if_true || !if_false)
    return if_true ? if_true : if_false;
  return build_select (
      &conversion->dag,
      build_condition (conversion, decision->arms->guard->test), if_true,
      if_false);
}

/* Return the value that DECISIONS selects.  NODES has an entry for each of its
   nodes, of which the caller has set those of the targets.  */

static struct dag_node *
build_selection (struct conversion *conversion,
                 const struct decision_dag *decisions, struct dag_node **nodes)
{
  for (unsigned i = decisions->targets.count; i < decisions->count; i++)
    nodes[i] = build_decision (conversion, decisions->nodes[i], nodes);
  return nodes[decisions->root->id];
}

/* Regions are small, and so exempt from the budget of the analysis.  */

static struct decision_dag
build_region_decisions (struct conversion *conversion,
                        struct target_edges targets)
{
  struct decision_builder *builder = conversion->builder;
  long budget = builder->budget;
  builder->budget = LONG_MAX;
  struct decision_dag decisions = build_decision_dag (builder, targets, true);
  builder->budget = budget;
  return decisions;
}

/* Return the argument of PHI for EDGE, or null if the exit flag of CONVERSION
   shows that it is never used.  */

static struct dag_node *
get_argument_node (struct conversion *conversion, ir_stmt phi,
                   const struct graph_edge *edge)
{
  if (conversion->exit_flag && edge->dest == conversion->region.join
      && is_unused_argument (conversion->builder->graph, phi, edge))
    return nullptr;
  return get_value_node (&conversion->dag, get_incoming_value (phi, edge));
}

/* Convert the PHIs of BLOCK, which is in the region or is its join, and which
   the region reaches by TARGETS.  */

static void
convert_phis (struct conversion *conversion, const struct graph_block *block,
              struct target_edges targets, bool are_outputs)
{
  struct decision_dag decisions = build_region_decisions (conversion, targets);
  struct dag_node **nodes = POOL_NEW (struct dag_node *, decisions.count);
  for (ir_stmt phi = ir_get_first_phi (block->ir); phi;
       phi = ir_get_next_phi (phi))
    {
      if (ir_is_virtual (ir_get_phi_name (phi)))
        continue;
      for (unsigned i = 0; i < targets.count; i++)
        nodes[i] = get_argument_node (conversion, phi, targets.edges[i]);
      struct dag_node *node = build_selection (conversion, &decisions, nodes);
      if (!node)
        node = get_value_node (&conversion->dag, ir_build_zero (ir_get_type (
                                                     ir_get_phi_name (phi))));
      if (is_in_region (&conversion->region, block))
        set_name_node (&conversion->dag, ir_get_phi_name (phi), node);
      if (are_outputs)
        add_output (conversion, phi, node);
    }
}

/* Return operand INDEX of a merged statement, from the operands BY_TARGET that
   it has on the targets of DECISIONS.  OFFSETS are those that it keeps.  */

static struct dag_node *
select_operand (struct conversion *conversion,
                const struct decision_dag *decisions,
                const struct ir_access_operands *by_target, unsigned index,
                const int64_t *offsets)
{
  struct expression_dag *dag = &conversion->dag;
  struct dag_node **nodes = POOL_NEW (struct dag_node *, decisions->count);
  unsigned count = decisions->targets.count,
           side = index / IR_OPERANDS_PER_REF;
  bool is_array_index = index % IR_OPERANDS_PER_REF != 0, types_differ = false;
  for (unsigned i = 0; i < count; i++)
    {
      nodes[i] = get_value_node (dag, by_target[i].parts[index]);
      types_differ |= !ir_is_same_type (nodes[0]->type, nodes[i]->type);
    }
  for (unsigned i = 0; i < count && index != IR_OPERAND_VALUE; i++)
    {
      ir_datatype type = nodes[i]->type;
      uint64_t offset = by_target[i].offsets[side] - offsets[side];
      if (is_array_index && types_differ)
        nodes[i] = build_conversion (dag, ir_get_index_type (), nodes[i]);
      else if (!is_array_index && offset)
        nodes[i] = build_arithmetic (
            dag, IR_ADD, type, nodes[i],
            get_value_node (
                dag, ir_build_integer (ir_get_wrapping_type (type), offset)));
    }
  return build_selection (conversion, decisions, nodes);
}

/* Return the statement that replaces those of PROOF.  The edge by which a path
   leaves the block of one of them tells that it executed that one.  */

static struct dag_node *
build_merged_stmt (struct conversion *conversion,
                   const struct speculation_proof *proof)
{
  const struct region *region = &conversion->region;
  struct proven_stmts merged = get_proven_stmts (proof);
  size_t capacity = region->edges_end - region->branch->succs;
  struct graph_edge **edges = POOL_NEW (struct graph_edge *, capacity);
  struct ir_access_operands *by_target
      = POOL_NEW (struct ir_access_operands, capacity);
  unsigned count = 0;
  for (unsigned i = 0; i < merged.count; i++)
    {
      const struct graph_block *block
          = get_stmt_block (conversion, merged.stmts[i]);
      for (unsigned j = 0; j < block->succ_count; j++, count++)
        {
          edges[count] = &block->succs[j];
          by_target[count] = get_mergeable_operands (merged.stmts[i]);
        }
    }
  struct ir_access_operands common = by_target[0];
  for (unsigned i = 1; i < count; i++)
    for (unsigned side = 0; side < 2; side++)
      if (by_target[i].offsets[side] != by_target[0].offsets[side])
        common.offsets[side] = 0;

  struct decision_dag decisions = build_region_decisions (
      conversion, (struct target_edges){ region->branch, edges, count });
  struct dag_node *inputs[MAX_NODE_INPUTS] = {};
  for (unsigned i = 0; i < IR_ACCESS_OPERAND_COUNT; i++)
    if (common.parts[i])
      inputs[i] = select_operand (conversion, &decisions, by_target, i,
                                  common.offsets);
  return build_guarded_stmt (&conversion->dag, proof, inputs, common.offsets);
}

/* Return the condition that control reaches BLOCK, an arm of a region without
   switches.  GUARDS has those of the earlier blocks.  */

static struct dag_node *
build_guard (struct conversion *conversion, const struct graph_block *block,
             struct dag_node *const *guards)
{
  struct expression_dag *dag = &conversion->dag;
  ir_datatype type = ir_get_bool_type ();
  struct dag_node *guard = nullptr;
  for (unsigned i = 0; i < block->pred_count; i++)
    {
      const struct graph_edge *edge = block->preds[i];
      struct dag_node *term = guards[edge->source - conversion->region.branch];
      /* The alternative to a bypassed edge is always taken.  */
      const struct graph_edge *bypassed
          = get_bypassed_edge (conversion, edge->source);
      if (edge->source->succ_count > 1 && (!bypassed || bypassed == edge))
        {
          struct dag_node *condition = build_literal (
              dag,
              build_condition (conversion,
                               ir_get_final_stmt (edge->source->ir)),
              ir_get_edge_condition (edge->ir) == IR_IF_TRUE);
          if (!term)
            term = condition;
          else if (condition->is_normalized)
            term = build_arithmetic (dag, IR_AND, type, term, condition);
          else
            term = build_select (dag, term, condition,
                                 get_value_node (dag, ir_build_zero (type)));
        }
      guard = guard ? build_arithmetic (dag, IR_OR, type, guard, term) : term;
    }
  return guard;
}

/* Add the statement of ENTRY, which is not merged.  GUARD is that of its block
   if the region has masks.  */

static void
convert_stmt (struct conversion *conversion, const struct arm_stmt *entry,
              struct dag_node *guard)
{
  struct expression_dag *dag = &conversion->dag;
  struct dag_node *node;
  enum speculation_kind kind = get_proven_stmts (entry->proof).kind;
  if (kind == SPECULATION_NEUTRALIZED)
    node = build_neutralized_stmt (dag, entry->proof, guard);
  else if (kind == SPECULATION_MASKED)
    {
      struct ir_access_operands operands
          = get_mergeable_operands (entry->stmt);
      struct dag_node *inputs[MAX_NODE_INPUTS]
          = { [IR_ACCESS_OPERAND_COUNT] = guard };
      for (unsigned i = 0; i < IR_ACCESS_OPERAND_COUNT; i++)
        if (operands.parts[i])
          inputs[i] = get_value_node (dag, operands.parts[i]);
      node = build_guarded_stmt (dag, entry->proof, inputs, operands.offsets);
    }
  else
    node = build_stmt (dag, entry->proof);
  ir_value result = ir_describe_operation (entry->stmt).result;
  if (result)
    set_name_node (dag, result, node);
  else if (kind == SPECULATION_NEUTRALIZED)
    conversion->masked_conditions[entry->block - conversion->block] = node;
}

static bool
is_merged (const struct arm_stmt *entry)
{
  return get_proven_stmts (entry->proof).kind == SPECULATION_MERGED;
}

/* Return true if NODE and its inputs are at most *BUDGET nodes that need no
   guard and test no data: they are computed from invariants and from the PHIs
   of the header of the loop of CONVERSION.  */

static bool
is_regular_tree (const struct conversion *conversion,
                 const struct dag_node *node, int *budget)
{
  --*budget;
  if (*budget < 0 || node->kind == DAG_GUARDED_STMT || node->kind == DAG_SELECT
      || describe_node (node).opcode == IR_OP_LOAD)
    return false;
  ir_stmt definition
      = node->kind == DAG_VALUE ? ir_get_definition (node->value) : nullptr;
  if (definition)
    {
      const struct graph_block *block
          = get_stmt_block (conversion, definition),
          *header = conversion->block->loop;
      return !loop_contains (header, block)
             || (block == header && ir_is_phi (definition));
    }
  for (unsigned i = 0; i < node->input_count; i++)
    if (!is_regular_tree (conversion, node->inputs[i], budget))
      return false;
  return true;
}

/* If BLOCK sets the exit flag on a predictable condition that needs no guard,
   leave that case to the original region.  */

static void
bypass_exit (struct conversion *conversion, const struct graph_block *block)
{
  struct expression_dag *dag = &conversion->dag;
  for (unsigned i = 0; block->succ_count == 2 && i < 2; i++)
    {
      const struct graph_edge *edge = &block->succs[i];
      if (!sets_exit_flag (edge) || sets_exit_flag (get_other_edge (edge)))
        continue;
      struct dag_node *condition = build_literal (
          dag, build_condition (conversion, ir_get_final_stmt (block->ir)),
          ir_get_edge_condition (edge->ir) == IR_IF_TRUE);
      if (is_regular_tree (conversion, condition, &(int){ MAX_BYPASS_NODES }))
        {
          condition->is_live = true;
          APPEND (conversion->bypassed_edges, edge);
          APPEND (conversion->bypass_conditions, condition);
        }
    }
}

/* Add the PHIs and statements of the arms, except for merged statements and
   those that may use their results.  */

static void
convert_arms (struct conversion *conversion, bool keeps_branches)
{
  const struct region *region = &conversion->region;
  const struct region_proofs *proofs = &conversion->proofs;
  struct dag_node *guards[MAX_REGION_SIZE] = {};
  size_t index = 0;
  for (const struct graph_block *block = region->branch + 1;
       block < region->end; block++)
    {
      if (ir_get_first_phi (block->ir))
        convert_phis (conversion, block,
                      get_incoming_edges (conversion->builder, block, false),
                      keeps_branches);
      if (proofs->has_masks)
        guards[block - region->branch]
            = build_guard (conversion, block, guards);
      /* The merged statements of other blocks are stores.  */
      bool is_deferred = false;
      for (; index < proofs->stmts.count
             && proofs->stmts.at[index].block == block;
           index++)
        if (is_merged (&proofs->stmts.at[index]))
          is_deferred = is_last_in_arm (region, block);
        else if (!is_deferred)
          convert_stmt (conversion, &proofs->stmts.at[index],
                        guards[block - region->branch]);
      if (conversion->exit_flag && !proofs->merges.count)
        bypass_exit (conversion, block);
    }
}

/* Add the merged statement of PROOF, and those that were deferred for it.  */

static void
convert_merge (struct conversion *conversion,
               const struct speculation_proof *proof, bool keeps_branches)
{
  struct dag_node *node = build_merged_stmt (conversion, proof);
  node->is_live &= !keeps_branches;
  const struct arm_stmt *first = conversion->proofs.stmts.at;
  const struct arm_stmt *end = first + conversion->proofs.stmts.count;
  for (const struct arm_stmt *entry = first; entry < end; entry++)
    {
      if (entry->proof != proof)
        continue;
      ir_value result = ir_describe_operation (entry->stmt).result;
      if (result)
        set_name_node (
            &conversion->dag, result,
            build_conversion (&conversion->dag, ir_get_type (result), node));
      if (is_last_in_arm (&conversion->region, entry->block))
        for (const struct arm_stmt *next = entry + 1;
             next < end && next->block == entry->block && !is_merged (next);
             next++)
          convert_stmt (conversion, next, nullptr);
    }
}

static struct target_edges
get_exit_edges (const struct region *region)
{
  struct graph_edge **edges
      = POOL_NEW (struct graph_edge *, region->exit_count);
  unsigned count = 0;
  for (struct graph_edge *edge = region->branch->succs;
       count < region->exit_count; edge++)
    if (!is_in_region (region, edge->dest))
      edges[count++] = edge;
  return (struct target_edges){ region->branch, edges, count };
}

/* Return the exit flag of the join of REGION, if REGION has only two-way
   branches and enters that join directly.  */

static ir_stmt
find_region_exit_flag (const struct region *region)
{
  for (const struct graph_edge *edge = region->branch->succs;
       edge < region->edges_end; edge++)
    if ((edge->source->succ_count > 1
         && ir_get_edge_condition (edge->ir) > IR_IF_FALSE)
        || (!is_in_region (region, edge->dest) && edge->dest != region->join))
      return nullptr;
  return find_exit_flag (region->join);
}

struct conversion *
build_region_conversion (const struct function_context *context,
                         struct decision_builder *builder,
                         struct graph_block *branch, bool may_mask,
                         bool keeps_branches, struct rejection *rejection)
{
  struct region region;
  struct region_proofs proofs;
  *rejection = (struct rejection){ .code = find_region (branch, &region) };
  if (!rejection->code && region.outer_header)
    rejection->code = REASON_OTHER_LATCHES;
  if (!rejection->code)
    *rejection = prove_region_safe (context, &region,
                                    may_mask && !keeps_branches, &proofs);
  if (!rejection->code && keeps_branches && proofs.has_load_after_store)
    rejection->code = REASON_LOAD_AFTER_STORE;
  if (rejection->code)
    return nullptr;

  struct conversion *conversion = POOL_NEW (struct conversion, 1);
  *conversion = (struct conversion){ context, builder, branch,
                                     .region = region, .proofs = proofs };
  /* Under gsa-lower=all each PHI keeps its value, even where it is unused.  */
  if (!keeps_branches && get_lowering_mode () == GSA_LOWER_PROFITABLE)
    conversion->exit_flag = find_region_exit_flag (&region);
  if (proofs.has_masks)
    conversion->masked_conditions
        = POOL_NEW (struct dag_node *, region.end - branch);
  convert_arms (conversion, keeps_branches);
  FOR_EACH (const struct speculation_proof, proof, proofs.merges)
    convert_merge (conversion, proof, keeps_branches);
  convert_phis (conversion, region.join, get_exit_edges (&region), true);
  propagate_liveness (&conversion->dag);
  return conversion;
}
