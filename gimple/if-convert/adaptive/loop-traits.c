/* Choosing the loops that may be copied, and a way to count iterations that
   costs their branch version almost nothing.  */

#include "if-convert/adaptive/loop-traits.h"
#include "analysis/definedness.h"
#include "driver/driver.h"
#include "driver/options.h"
#include "if-convert/adaptive/vector-cost.h"
#include "ir/query/loop.h"
#include "ir/query/branch.h"
#include "ir/query/statement.h"
#include "legality/float-masks.h"
#include "legality/speculation.h"

/* In a larger loop the state of the versions causes spills, and other work
   hides much of a misprediction.  */
constexpr int MAX_COPIED_INSTRUCTIONS = 40;
/* In a loop of this size a counter costs less than a tenth.  */
constexpr int MIN_COUNTED_INSTRUCTIONS = 14;
/* Bounds on the iterations of a loop.  GCC unrolls the shortest ones.  Only an
   enclosing loop can make up for the samples of one that is not long.  */
constexpr int64_t MAX_UNROLLED_ITERATIONS = 2;
constexpr int64_t MAX_SHORT_ITERATIONS = 64;
constexpr int64_t MIN_LONG_ITERATIONS = 2048;
constexpr int MAX_PRODUCT_PHIS = 4;
/* The iterations that a short loop is assumed to have.  */
constexpr int64_t DEFAULT_ENTRY_CHARGE = 16;

/* Return true if VALUE is a product in another block of BODY than SUM, or is
   one through at most DEPTH PHIs.  GCC would fuse the two only where selects
   have joined their blocks.  */

static bool
is_separated_product (const struct loop_body *body, ir_value value,
                      const struct body_stmt *sum, int depth)
{
  const struct body_stmt *definition = find_body_stmt (body, value);
  if (!definition || definition->is_loop_carried)
    return false;
  if (definition->operation.opcode != IR_OP_PHI)
    return definition->block != sum->block && may_be_fused (value);
  for (int i = 0; depth && i < ir_get_input_count (definition->stmt); i++)
    if (is_separated_product (body, ir_get_input (definition->stmt, i), sum,
                              depth - 1))
      return true;
  return false;
}

static enum reason_code
check_copyable (const struct function_context *context,
                const struct loop_body *body)
{
  if (!options.gsa_replace_phis)
    return REASON_ADAPTIVE_DISABLED;
  if (context->properties.for_size)
    return REASON_FOR_SIZE;
  if (!body->back_edge || context->properties.returns_twice
      || context->properties.has_abnormal_edges
      || !ir_can_copy_loop (body->header->ir))
    return REASON_LOOP_NOT_COPYABLE;

  FOR_EACH (const struct graph_block, block, body->blocks)
    if (is_irreducible (block))
      return REASON_LOOP_NOT_COPYABLE;
  /* A copy would hide from GCC that only the first iteration has the undefined
     value, and cause a warning.  */
  FOR_EACH_BODY_STMT (entry, body)
    if (entry->is_loop_carried && !ir_is_virtual (entry->operation.result)
        && check_select_operand (context, entry->operation.result))
      return REASON_UNDEFINED_OPERAND;
  if (is_partly_set_variable_live (body->graph, body->header))
    return REASON_PARTLY_SET_VARIABLE;
  /* The versions must round alike.  */
  FOR_EACH_BODY_STMT (entry, body)
    for (unsigned i = 0; i < 2 && is_float_sum (entry->stmt); i++)
      if (is_separated_product (body, entry->operation.operands[i], entry,
                                MAX_PRODUCT_PHIS))
        return REASON_FUSED_PRODUCT;
  return REASON_NONE;
}

static enum reason_code
check_worth_copying (const struct loop_traits *traits)
{
  const struct loop_body *body = traits->body;
  bool is_nested = body->header->outer_loop;
  if (body->instruction_count > MAX_COPIED_INSTRUCTIONS)
    return REASON_LOOP_TOO_LARGE_TO_COPY;
  FOR_EACH_BODY_STMT (entry, body)
    if (entry->operation.opcode == IR_OP_CALL
        && !ir_is_inexpensive_call (entry->stmt)
        && dominates (entry->block, body->back_edge->source))
      return REASON_LOOP_HAS_CALL;
  if (traits->iteration_bound >= 0
      && traits->iteration_bound
             < (is_nested ? MAX_UNROLLED_ITERATIONS + 1 : MIN_LONG_ITERATIONS))
    return REASON_LOOP_TOO_SHORT;
  /* It follows a list, or descends a tree or a heap.  */
  if (!has_induction (body))
    return REASON_NO_INDUCTION;
  if (!is_nested && traits->branch_budget == BUDGET_CONSTANT)
    return REASON_LOOP_TOO_TIGHT;
  return REASON_NONE;
}

static void
choose_budgets (struct loop_traits *traits)
{
  traits->select_budget = BUDGET_COUNTER;
  traits->entry_charge = DEFAULT_ENTRY_CHARGE;
  if (traits->iteration_bound >= 0
      && traits->iteration_bound <= MAX_SHORT_ITERATIONS
      && traits->body->header->outer_loop)
    {
      traits->branch_budget = traits->select_budget = BUDGET_CONSTANT;
      traits->entry_charge = traits->iteration_bound + 1;
    }
  else if (traits->has_bound && is_limit_reducible (&traits->bound))
    {
      traits->branch_budget = BUDGET_REDUCED_LIMIT;
      /* Selects must end in time even if the induction variable stops.  */
      if (traits->bound.induction.is_unconditional)
        traits->select_budget = BUDGET_REDUCED_LIMIT;
    }
  else if (traits->has_bound)
    traits->branch_budget = BUDGET_DISTANCE;
  else
    traits->branch_budget
        = traits->body->instruction_count >= MIN_COUNTED_INSTRUCTIONS
              ? BUDGET_COUNTER
              : BUDGET_CONSTANT;
}

struct loop_traits *
analyze_loop (const struct function_context *context,
              const struct graph_block *header)
{
  struct loop_traits *traits = POOL_NEW (struct loop_traits, 1);
  const struct loop_body *body = traits->body
      = read_loop_body (get_graph (context), header);
  if (!body)
    return traits;
  traits->iteration_bound = ir_get_iteration_bound (header->ir);
  /* The limit is read before the loop, where the source may not read it.  */
  bool has_bound = traits->has_bound
      = body->back_edge && find_loop_bound (body, &traits->bound)
        && !check_select_operand (context, traits->bound.limit);
  traits->vectorization = predict_vectorization (
      context, body, has_bound ? &traits->bound : nullptr,
      ir_get_optimization ().level >= 3);
  traits->relaxes_vector_cost
      = has_bound && may_relax_vector_cost ()
        && predict_vectorization (context, body, &traits->bound, true);
  choose_budgets (traits);
  traits->rejection = traits->copy_rejection = check_copyable (context, body);
  if (!is_transform_enabled (TRANSFORM_ADAPTIVE))
    traits->rejection = REASON_ADAPTIVE_DISABLED;
  if (!traits->rejection && !options.adaptive_interval)
    traits->rejection = check_worth_copying (traits);
  return traits;
}
