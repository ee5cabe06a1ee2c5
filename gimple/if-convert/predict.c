/* Estimating mispredictions from a profile, or else from the kind of each
   condition.  */

#include "if-convert/predict.h"
#include "analysis/exit-flag.h"
#include "cost/operation.h"
#include "if-convert/hints.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "ir/query/value.h"

/* No guess of GCC's about such a branch is this strong; a hint is.  */
constexpr double HINT_PROBABILITY = 0.88;

/* How often a condition of each kind is taken to be mispredicted.  */
constexpr double RATE_RANDOM
    = 0.5; /* a[i] < b[j], a[mid] < key, switch (a[i]) */
constexpr double RATE_HASH = 0.4;      /* crc & 1 */
constexpr double RATE_THRESHOLD = 0.3; /* a[i] < pivot */
constexpr double RATE_BALANCED = 0.3;  /* z < 0 ? x -= y : x += y */
constexpr double RATE_CONSTANT = 0.1;  /* a[i] < 128, a[i] & FLAG */
constexpr double RATE_EQUALITY = 0.05; /* a[i] == '\n' */
constexpr double RATE_POINTER = 0.02;  /* p < end, p->next == nullptr */

/* How many logical operators of a condition are examined.  */
constexpr int MAX_CONDITION_DEPTH = 4;

struct condition_context
{
  const struct loop_body *body;
  bool is_loop_carried;
  bool has_balanced_arms;
};

static double
get_maximum (double a, double b)
{
  return a > b ? a : b;
}

struct ir_operation
describe_definition (ir_value value)
{
  ir_stmt definition = ir_get_definition (value);
  return definition ? ir_describe_operation (definition)
                    : (struct ir_operation){};
}

static bool
is_single_bit (ir_value value)
{
  struct ir_operation definition = describe_definition (value);
  int64_t mask;
  return definition.opcode == IR_OP_AND
         && ir_get_integer_value (definition.operands[1], &mask)
         && ((uint64_t)mask & ((uint64_t)mask - 1)) == 0;
}

/* Return true if VALUE depends on data.  A bit that a counter shifts out of an
   invariant does.  */

static bool
is_data (const struct loop_body *body, ir_value value)
{
  const struct body_stmt *entry = find_body_stmt (body, value);
  return entry
         && (entry->variance == VARIANCE_DATA
             || (entry->is_hashed && is_single_bit (value)));
}

static double
estimate_comparison_rate (const struct condition_context *context,
                          const struct ir_operation *comparison)
{
  const struct loop_body *body = context->body;
  bool is_swapped = !is_data (body, comparison->operands[0]);
  ir_value data = comparison->operands[is_swapped],
           other = comparison->operands[!is_swapped];
  if (!is_data (body, data))
    return 0;

  int64_t constant = 1;
  bool is_constant = !ir_get_name_index (other);
  ir_get_integer_value (other, &constant);
  struct ir_type_info type = ir_describe_type (ir_get_type (data));
  if (comparison->opcode == IR_OP_EQUALITY
          ? is_constant && is_single_bit (data)
          : constant == 0)
    {
      if (find_body_stmt (body, data)->is_hashed)
        return RATE_HASH;
      /* The sign of a byte is the usual test for ASCII.  */
      bool is_text = comparison->opcode == IR_OP_ORDER && type.bits == 8;
      return context->has_balanced_arms && !is_text ? RATE_BALANCED
                                                    : RATE_CONSTANT;
    }
  if (type.kind == IR_POINTER)
    return RATE_POINTER;
  if (comparison->opcode == IR_OP_EQUALITY)
    return RATE_EQUALITY;
  if (is_constant)
    return RATE_CONSTANT;
  return is_data (body, other) || context->is_loop_carried ? RATE_RANDOM
                                                           : RATE_THRESHOLD;
}

/* Return the misprediction rate of CONDITION, looking through at most DEPTH
   logical operators to its comparisons.  */

static double
estimate_misprediction_rate (const struct condition_context *context,
                             const struct ir_operation *condition, int depth)
{
  if (!depth || !condition->operand_count)
    return 0;
  ir_value first = condition->operands[0];
  if (condition->opcode == IR_OP_SWITCH)
    return is_data (context->body, first) ? RATE_RANDOM : 0;
  if (ir_describe_type (ir_get_type (first)).precision != 1)
    {
      if (condition->opcode == IR_OP_EQUALITY
          || condition->opcode == IR_OP_ORDER)
        return estimate_comparison_rate (context, condition);
      return condition->result && is_data (context->body, condition->result)
                 ? RATE_CONSTANT
                 : 0;
    }
  double rate = 0;
  for (unsigned i = 0; i < condition->operand_count; i++)
    {
      struct ir_operation definition
          = describe_definition (condition->operands[i]);
      rate = get_maximum (
          rate, estimate_misprediction_rate (context, &definition, depth - 1));
    }
  return rate;
}

static double
get_highest_probability (const struct graph_block *block)
{
  double highest = 0;
  for (unsigned i = 0; i < block->succ_count; i++)
    highest
        = get_maximum (highest, ir_get_edge_probability (block->succs[i].ir));
  return highest;
}

/* At a loop exit, as between two latches, GCC's guesses are as strong as a
   hint, so there the probability must match that of __builtin_expect.  */

static bool
has_hint_probability (const struct graph_block *block, bool is_loop_exit)
{
  if (is_unpredictable_branch (block->ir))
    return false;
  double highest = get_highest_probability (block);
  double distance = highest - ir_get_expected_probability ();
  if (distance > -0.002 && distance < 0.002)
    return true;
  return highest >= (is_loop_exit ? 0.98 : HINT_PROBABILITY);
}

bool
has_branch_hint (const struct region *region, const struct graph_block *block)
{
  return has_hint_probability (block, region->outer_header);
}

bool
may_mispredict_branch (const struct loop_body *body,
                       const struct graph_block *block)
{
  struct ir_operation condition
      = ir_describe_operation (ir_get_final_stmt (block->ir));
  return is_unpredictable_branch (block->ir)
         || (!has_hint_probability (block, true)
             && estimate_misprediction_rate (
                    &(struct condition_context){ .body = body }, &condition,
                    MAX_CONDITION_DEPTH)
                    > RATE_POINTER);
}

/* Return the instructions from STMT to the end of its block.  */

static int
count_instructions (ir_stmt stmt)
{
  int count = 0;
  for (; stmt; stmt = ir_get_next_stmt (stmt))
    {
      struct ir_operation operation = ir_describe_operation (stmt);
      count += estimate_instruction_count (&operation);
    }
  return count;
}

/* Return true if the first two arms of BLOCK have similar sizes.  A check for
   a rare case has one arm, or unequal ones.  */

static bool
has_balanced_arms (const struct region *region,
                   const struct graph_block *block)
{
  int sizes[2] = {};
  for (int i = 0; i < 2; i++)
    {
      const struct graph_block *arm = block->succs[i].dest;
      if (is_in_region (region, arm) && arm->succ_count == 1)
        sizes[i] = count_instructions (ir_get_first_stmt (arm->ir));
    }
  return sizes[0] > 1 && sizes[1] > 1 && sizes[0] <= 2 * sizes[1]
         && sizes[1] <= 2 * sizes[0];
}

/* Add the branch that ends BLOCK, which executes FREQUENCY times for each
   execution of REGION, to ESTIMATE.  */

static void
add_branch (struct branch_estimate *estimate, const struct region *region,
            const struct graph_block *block, struct condition_context context,
            double frequency)
{
  /* An exit is taken once.  */
  if (block->succ_count == 2
      && (sets_exit_flag (&block->succs[0])
          || sets_exit_flag (&block->succs[1])))
    return;
  if (!ir_has_profile () && has_branch_hint (region, block))
    {
      estimate->has_hint = true;
      return;
    }
  struct ir_operation condition
      = ir_describe_operation (ir_get_final_stmt (block->ir));
  context.has_balanced_arms = has_balanced_arms (region, block);
  double likely = context.body ? estimate_misprediction_rate (
                                     &context, &condition, MAX_CONDITION_DEPTH)
                               : RATE_RANDOM;
  double worst = likely > RATE_POINTER ? 1 - 1.0 / block->succ_count : likely;
  /* The pattern of a counter is predicted, whatever the profile says.  */
  if (ir_has_profile () && likely > 0)
    likely = worst = 1 - get_highest_probability (block);
  estimate->likely_mispredictions += frequency * likely;
  estimate->worst_mispredictions += frequency * worst;
}

struct branch_estimate
estimate_branches (const struct region *region, const struct loop_body *body,
                   bool has_loop_carried_condition)
{
  struct branch_estimate estimate = {};
  double frequencies[MAX_REGION_SIZE] = { 1 };
  for (const struct graph_block *block = region->branch; block < region->end;
       block++)
    {
      double frequency = frequencies[block - region->branch];
      estimate.instruction_count
          += frequency
             * count_instructions (block == region->branch
                                       ? ir_get_final_stmt (block->ir)
                                       : ir_get_first_stmt (block->ir));
      for (const struct graph_edge *edge = block->succs;
           edge < block->succs + block->succ_count; edge++)
        if (is_in_region (region, edge->dest))
          frequencies[edge->dest - region->branch]
              += ir_has_profile ()
                     ? frequency * ir_get_edge_probability (edge->ir)
                     : frequency / block->succ_count;
      if (block->succ_count > 1)
        add_branch (&estimate, region, block,
                    (struct condition_context){ .body = body,
                                                .is_loop_carried
                                                = has_loop_carried_condition },
                    frequency);
    }
  return estimate;
}
