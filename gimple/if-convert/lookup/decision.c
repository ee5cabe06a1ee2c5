/* Growing a decision block by block.  The path condition of each edge is a set
   of keys, so the gate of a PHI is evaluated exactly.  */

#include "if-convert/lookup/decision.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include <string.h>

constexpr unsigned MAX_SUCCESSORS = 8;

/* Store in IS_TAKEN which keys leave the switch TEST by EDGE.  INDICES has its
   index for each.  */

static void
evaluate_switch_edge (ir_stmt test, const int64_t *indices,
                      const struct graph_edge *edge, bool *is_taken)
{
  memset (is_taken, ir_get_edge_condition (edge->ir) == IR_IF_DEFAULT,
          KEY_COUNT);
  int64_t precision
      = ir_describe_type (
            ir_get_type (ir_describe_operation (test).operands[0]))
            .precision;
  for (unsigned i = 0; i < ir_get_case_count (test); i++)
    {
      struct ir_case label = ir_get_nth_case (test, i);
      int64_t low, high;
      ir_get_integer_value (label.low, &low);
      ir_get_integer_value (label.high, &high);
      for (unsigned key = 0; key < KEY_COUNT; key++)
        if ((uint64_t)extend_bits ((uint64_t)indices[key] - low, precision,
                                   false)
            <= (uint64_t)high - low)
          is_taken[key] = label.dest == edge->dest->ir;
    }
}

/* Add BLOCK, which the keys IS_REACHED reach.  RESULTS are those of its last
   statement.  */

static void
add_block (struct decision *decision, const struct graph_block *block,
           const bool *is_reached, const int64_t *results)
{
  APPEND (decision->blocks, block);
  for (unsigned i = 0; i < block->succ_count; i++)
    {
      struct keyed_edge *edge = POOL_NEW (struct keyed_edge, 1);
      edge->edge = &block->succs[i];
      edge->is_exit = true;
      if (block->succ_count == 1)
        memset (edge->is_taken, true, KEY_COUNT);
      else if (is_two_way_branch (block))
        {
          bool expected = ir_get_edge_condition (edge->edge->ir) == IR_IF_TRUE;
          for (unsigned key = 0; key < KEY_COUNT; key++)
            edge->is_taken[key] = results[key] == expected;
        }
      else
        evaluate_switch_edge (ir_get_final_stmt (block->ir), results,
                              edge->edge, edge->is_taken);
      for (unsigned key = 0; key < KEY_COUNT; key++)
        edge->is_taken[key] &= is_reached[key];
      APPEND (decision->edges, edge);
    }
}

/* Return true if BLOCK falls through, or ends with a branch or a small
   switch.  */

static bool
has_plain_successors (const struct graph_block *block)
{
  if (!block->succ_count || block->succ_count > MAX_SUCCESSORS
      || block->succ_count != ir_get_succ_count (block->ir))
    return false;
  for (unsigned i = 0; i < block->succ_count; i++)
    {
      struct ir_edge_info edge = ir_describe_edge (block->succs[i].ir);
      if (edge.is_abnormal || edge.is_eh)
        return false;
    }
  return true;
}

bool
init_decision (struct decision *decision, const struct graph_block *root,
               ir_value key)
{
  *decision = (struct decision){ .functions.key = key };
  const int64_t *condition = has_plain_successors (root)
                                 ? evaluate_stmt (&decision->functions,
                                                  ir_get_final_stmt (root->ir))
                                 : nullptr;
  bool is_reached[KEY_COUNT];
  memset (is_reached, true, sizeof is_reached);
  if (condition)
    add_block (decision, root, is_reached, condition);
  return condition;
}

bool
is_in_decision (const struct decision *decision, ir_block block)
{
  FOR_EACH (const struct graph_block, member, decision->blocks)
    if (member->ir == block)
      return true;
  return false;
}

bool
is_defined_by_decision (const struct decision *decision, ir_value value)
{
  ir_stmt definition = ir_get_definition (value);
  return definition && ir_get_block (definition) != decision->blocks.at[0]->ir
         && is_in_decision (decision, ir_get_block (definition));
}

bool
merge_phi_argument (struct decision *decision, ir_stmt phi,
                    const struct keyed_edge *edge, int64_t *results)
{
  const int64_t *argument = evaluate_value (
      &decision->functions, ir_get_phi_argument (phi, edge->edge->ir));
  for (unsigned key = 0; argument && key < KEY_COUNT; key++)
    if (edge->is_taken[key])
      results[key] = argument[key];
  return argument;
}

static const int64_t *
evaluate_phi (struct decision *decision, ir_stmt phi,
              const struct graph_block *block)
{
  int64_t results[KEY_COUNT] = {};
  FOR_EACH (const struct keyed_edge, edge, decision->edges)
    if (edge->edge->dest == block
        && !merge_phi_argument (decision, phi, edge, results))
      return nullptr;
  return memcpy (define_function (&decision->functions, ir_get_phi_name (phi)),
                 results, sizeof results);
}

/* Return true if BLOCK is entered only from DECISION.  */

static bool
has_internal_entries (const struct decision *decision,
                      const struct graph_block *block)
{
  unsigned edge_count = 0;
  FOR_EACH (const struct keyed_edge, edge, decision->edges)
    edge_count += edge->edge->dest == block;
  return edge_count == ir_get_pred_count (block->ir);
}

static bool
try_add_block (struct decision *decision, const struct graph_block *block)
{
  if (!has_internal_entries (decision, block) || !has_plain_successors (block))
    return false;
  const int64_t *results = nullptr;
  for (ir_stmt stmt = ir_get_first_stmt (block->ir); stmt;
       stmt = ir_get_next_stmt (stmt))
    {
      struct ir_operation operation = ir_describe_operation (stmt);
      if (operation.result && ir_is_abnormal (operation.result))
        return false;
      if (operation.opcode == IR_OP_NONE
          && !ir_describe_effects (stmt).has_side_effects)
        continue;
      results = operation.opcode == IR_OP_PHI
                    ? evaluate_phi (decision, stmt, block)
                    : evaluate_stmt (&decision->functions, stmt);
      if (!results)
        return false;
    }

  bool is_reached[KEY_COUNT] = {};
  FOR_EACH (struct keyed_edge, edge, decision->edges)
    if (edge->edge->dest == block)
      {
        edge->is_exit = false;
        for (unsigned key = 0; key < KEY_COUNT; key++)
          is_reached[key] |= edge->is_taken[key];
      }
  add_block (decision, block, is_reached, results);
  return true;
}

/* Return the first destination of an edge of DECISION that follows BLOCK in
   reverse postorder, or null.  */

static const struct graph_block *
find_next_dest (const struct decision *decision,
                const struct graph_block *block)
{
  const struct graph_block *next = nullptr;
  FOR_EACH (const struct keyed_edge, edge, decision->edges)
    if (edge->edge->dest > block && (!next || edge->edge->dest < next))
      next = edge->edge->dest;
  return next;
}

bool
extend_decision (struct decision *decision)
{
  const struct graph_block *block
      = decision->blocks.at[decision->blocks.count - 1];
  while (decision->blocks.count < MAX_DECISION_BLOCKS
         && (block = find_next_dest (decision, block)))
    if (try_add_block (decision, block))
      return true;
  return false;
}
