/* Measuring loop-carried chains.  The level of a statement or DAG node is the
   number of cycles after the start of the chain being measured.  */

#include "if-convert/chain.h"
#include "cost/operation.h"
#include "ir/query/branch.h"
#include "ir/query/value.h"

/* The level of what does not depend on the start of the chain.  */
constexpr int UNRELATED = -1;

enum timing_mode : uint8_t
{
  TIME_BRANCHES, /* They are predicted, and take the shortest arm.  */
  TIME_SELECTS,
  TIME_CHANGES /* Selects are free, so only a changed value takes time.  */
};

struct chain_walk
{
  const struct loop_body *body;
  const struct conversion *conversion;
  enum timing_mode mode;
};

static int
get_maximum (int a, int b)
{
  return a > b ? a : b;
}

static int
get_value_level (const struct loop_body *body, ir_value value)
{
  const struct body_stmt *definition = find_body_stmt (body, value);
  return definition ? definition->level : UNRELATED;
}

static int
add_latency (const struct chain_walk *walk, int level,
             const struct ir_operation *operation)
{
  if (level == UNRELATED
      || (walk->mode == TIME_CHANGES && operation->opcode == IR_OP_EXTREMUM))
    return level;
  return level + estimate_latency (operation);
}

static int
get_node_level (const struct chain_walk *walk, const struct dag_node *node)
{
  if (node->kind == DAG_VALUE)
    return get_value_level (walk->body, node->value);
  if (node->kind == DAG_SELECT && walk->mode != TIME_SELECTS)
    {
      int a = node->inputs[1]->level, b = node->inputs[2]->level;
      return (a < b) == (walk->mode == TIME_BRANCHES) ? a : b;
    }
  bool is_masked = is_masked_node (node);
  int level = UNRELATED;
  for (unsigned i = 0;
       i < node->input_count - (is_masked && walk->mode != TIME_SELECTS); i++)
    level = get_maximum (level, node->inputs[i]->level);
  struct ir_operation operation = describe_node (node);
  return add_latency (walk, level, &operation);
}

static int
get_phi_level (const struct chain_walk *walk, const struct body_stmt *phi)
{
  const struct dag_node *output
      = find_output (walk->conversion, phi->operation.result);
  int level = output ? output->level : UNRELATED;
  for (unsigned i = 0; i < phi->block->pred_count; i++)
    {
      const struct graph_edge *edge = phi->block->preds[i];
      if (!is_in_region (&walk->conversion->region, edge->source))
        level = get_maximum (
            level, get_value_level (
                       walk->body, ir_get_phi_argument (phi->stmt, edge->ir)));
    }
  return level;
}

/* Return true if NODE stores to the same address in each iteration.  */

static bool
is_state_store (const struct loop_body *body, const struct dag_node *node)
{
  return node->kind == DAG_GUARDED_STMT && !node->type
         && is_access_of_variance (
             body,
             &(struct body_stmt){ .stmt = node->stmt,
                                  .operation = describe_node (node) },
             VARIANCE_INVARIANT);
}

/* Return the cycles from the header's PHI START around to itself.  If START is
   null, from loads to stores of the state that the loop keeps in memory.  */

static int
time_chain (struct chain_walk *walk, const struct body_stmt *start,
            enum timing_mode mode)
{
  const struct loop_body *body = walk->body;
  const struct conversion *conversion = walk->conversion;
  ir_stmt condition_stmt = ir_get_final_stmt (conversion->block->ir);
  int store_level = UNRELATED;
  walk->mode = mode;
  FOR_EACH_BODY_STMT (entry, body)
    entry->level = entry == start ? 0 : UNRELATED;

  FOR_EACH_BODY_STMT (entry, body)
    {
      const struct ir_operation *operation = &entry->operation;
      if (entry->is_loop_carried)
        continue;
      bool is_state
          = !start && is_access_of_variance (body, entry, VARIANCE_INVARIANT);
      int level = is_state && operation->opcode == IR_OP_LOAD ? 0 : UNRELATED;
      if (operation->opcode == IR_OP_PHI)
        level = get_phi_level (walk, entry);
      for (unsigned i = 0; i < operation->operand_count; i++)
        level = get_maximum (level,
                             get_value_level (body, operation->operands[i]));
      entry->level = add_latency (walk, level, operation);
      if (is_state && operation->opcode == IR_OP_STORE)
        store_level = get_maximum (store_level, entry->level);
      if (entry->stmt == condition_stmt)
        FOR_EACH_LIVE_NODE (node, &conversion->dag)
          node->level = get_node_level (walk, node);
    }
  if (start)
    return get_phi_level (walk, start);
  FOR_EACH_LIVE_NODE (node, &conversion->dag)
    if (is_state_store (body, node))
      store_level = get_maximum (store_level, node->level);
  return store_level;
}

/* Return true if the chain that was timed last leads to an ordered comparison,
   and to a condition of the region.  */

static bool
is_condition_on_chain (const struct chain_walk *walk)
{
  bool is_compared = false;
  FOR_EACH_BODY_STMT (entry, walk->body)
    {
      enum ir_opcode opcode = entry->operation.opcode;
      if (entry->level == UNRELATED
          || (opcode != IR_OP_ORDER && opcode != IR_OP_EQUALITY))
        continue;
      is_compared |= opcode == IR_OP_ORDER;
      if (is_compared && !entry->operation.result
          && is_in_region (&walk->conversion->region, entry->block))
        return true;
    }
  return false;
}

/* Return true if ENTRY is computed from the PHI START by arithmetic that
   halves or doubles, or by any arithmetic if IS_SCALED.  Each statement that
   is examined takes one from *BUDGET.  */

static bool
is_scaled_recurrence (const struct loop_body *body,
                      const struct body_stmt *start,
                      const struct body_stmt *entry, bool is_scaled,
                      int *budget)
{
  if (!entry || entry->level == UNRELATED
      || entry->operation.opcode > IR_OP_DIVIDE || --*budget < 0)
    return false;
  const struct ir_operation *operation = &entry->operation;
  if (entry->is_loop_carried && is_scaled)
    return entry == start;
  int64_t constant;
  if (operation->operand_count == 2
      && ir_get_integer_value (operation->operands[1], &constant))
    is_scaled |= operation->opcode == IR_OP_SHIFT
                     ? constant == 1
                     : constant == 2
                           && (operation->opcode == IR_OP_MULTIPLY
                               || operation->opcode == IR_OP_DIVIDE);
  bool is_phi = operation->opcode == IR_OP_PHI;
  for (unsigned i = 0;
       i < (is_phi ? entry->block->pred_count : operation->operand_count); i++)
    {
      const struct body_stmt *input = find_body_stmt (
          body, is_phi ? ir_get_phi_argument (entry->stmt,
                                              entry->block->preds[i]->ir)
                       : operation->operands[i]);
      if ((input != start || is_scaled)
          && is_scaled_recurrence (body, start, input, is_scaled, budget))
        return true;
    }
  return false;
}

/* Return true if a load is on the chain that was timed last.  */

static bool
is_load_on_chain (const struct loop_body *body)
{
  FOR_EACH_BODY_STMT (entry, body)
    if (entry->operation.opcode == IR_OP_LOAD && entry->level != UNRELATED)
      return true;
  return false;
}

static bool
is_halving_on_chain (const struct loop_body *body)
{
  FOR_EACH_BODY_STMT (entry, body)
    if (entry->level != UNRELATED
        && (entry->operation.opcode == IR_OP_DIVIDE
            || ir_is_shift (entry->stmt, IR_SHIFT_RIGHT)))
      return true;
  return false;
}

static bool
has_store (const struct loop_body *body)
{
  FOR_EACH_BODY_STMT (entry, body)
    if (entry->operation.opcode == IR_OP_STORE)
      return true;
  return false;
}

static void
measure_phi_chain (struct chain_walk *walk, const struct body_stmt *phi,
                   struct loop_timing *timing)
{
  int with_branches = time_chain (walk, phi, TIME_BRANCHES);
  int with_selects = time_chain (walk, phi, TIME_SELECTS);
  timing->with_branches = get_maximum (timing->with_branches, with_branches);
  timing->with_selects = get_maximum (timing->with_selects, with_selects);
  if (!is_condition_on_chain (walk))
    return;
  int change = time_chain (walk, phi, TIME_CHANGES);
  timing->is_min_max_reduction |= change == 0;
  if (change <= 0 || with_selects <= change + 1)
    return;
  timing->has_loop_carried_condition = true;
  bool follows_pointers
      = ir_describe_type (ir_get_type (phi->operation.result)).kind
            == IR_POINTER
        && with_branches >= estimate_latency (
               &(struct ir_operation){ .opcode = IR_OP_LOAD });
  int budget = 64;
  bool is_scaled
      = is_load_on_chain (walk->body)
        && is_scaled_recurrence (walk->body, phi, phi, false, &budget);
  timing->is_search |= follows_pointers || is_scaled;
  timing->is_binary_search |= is_scaled && is_halving_on_chain (walk->body);
  timing->is_heap_descent
      |= is_scaled && !timing->is_binary_search && has_store (walk->body);
}

struct loop_timing
measure_chains (const struct loop_body *body,
                const struct conversion *conversion)
{
  struct chain_walk walk = { .body = body, .conversion = conversion };
  struct loop_timing timing = {};
  timing.with_branches = time_chain (&walk, nullptr, TIME_BRANCHES);
  timing.with_selects = time_chain (&walk, nullptr, TIME_SELECTS);
  FOR_EACH_BODY_STMT (entry, body)
    {
      if (dominates (entry->block, conversion->block)
          || entry->block == conversion->region.join
          || (body->back_edge
              && dominates (entry->block, body->back_edge->source)))
        timing.other_instruction_count
            += estimate_instruction_count (&entry->operation);
      if (entry->is_loop_carried)
        measure_phi_chain (&walk, entry, &timing);
    }
  return timing;
}
