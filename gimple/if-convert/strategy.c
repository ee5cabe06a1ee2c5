/* The cost model.  In cycles for each execution of a region:

     gain = mispredictions * MISPREDICTION_CYCLES
     loss = added instructions / INSTRUCTIONS_PER_CYCLE + added chain latency

   The loss is what selects cost if the branches would have been predicted.  No
   compiler can know that, so a region is converted outright only where its
   loss is small.  Otherwise its loop samples the branches at run time, or they
   stay.  */

#include "if-convert/strategy.h"
#include "cost/operation.h"
#include "driver/driver.h"
#include "driver/options.h"
#include "if-convert/chain.h"
#include "if-convert/hints.h"
#include "if-convert/idioms.h"
#include "if-convert/pattern.h"
#include "if-convert/predict.h"
#include "if-convert/rare-update.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"

constexpr int MAX_INSTRUCTIONS = 40;
/* To put two conditions into registers, and to test an exit flag.  */
constexpr int EXIT_FLAG_INSTRUCTIONS = 4;
constexpr double MARGIN_CYCLES = 0.75;
/* As shares of an iteration: a loss that needs no sample, and a net gain that
   justifies copies of the loop.  */
constexpr double NEGLIGIBLE_LOSS = 0.1;
constexpr double SIGNIFICANT_GAIN = 0.25;
/* Longer iterations barely overlap, so a select adds its latency to each, and
   the losses of several regions add up.  */
constexpr double MAX_OVERLAPPED_CYCLES = 16;
/* A loss that may come with the gain of another region in the loop.  */
constexpr double SMALL_LOSS_CYCLES = 2;
/* A region with fewer likely mispredictions than this is sampled only in a
   small loop, and only if it does more than guard accesses.  */
constexpr double LIKELY_MISPREDICTIONS = 0.25;
constexpr int MAX_SMALL_LOOP_INSTRUCTIONS = 32;
/* Limits for the patterns of pattern.h.  */
constexpr double MAX_PARALLEL_ARMS_OVERHEAD = 1;
constexpr int MAX_SWAP_INSTRUCTIONS = 7;

struct estimate
{
  int instruction_count; /* Of the DAG.  */
  struct branch_estimate branches;
  struct loop_timing timing;
  double added_instructions, added_latency;
  double likely_gain, worst_gain; /* For the two kinds of mispredictions.  */
};

/* Return why the branches of CONVERSION should stay, whatever the data.  */

static enum reason_code
check_convertible (const struct conversion *conversion,
                   const struct loop_traits *loop, int instruction_count)
{
  if (ir_is_block_cold (conversion->block->ir))
    return REASON_COLD_BRANCH;
  if (instruction_count > MAX_INSTRUCTIONS)
    return REASON_ARMS_TOO_LARGE;
  if (loop && !loop->body)
    return REASON_LOOP_TOO_LARGE_TO_ANALYZE;
  enum reason_code reason = check_idioms (conversion, loop);
  if (reason)
    return reason;
  return count_selects (&conversion->dag) || conversion->proofs.has_masks
             ? REASON_NONE
             : REASON_EQUAL_ARMS;
}

static int
count_dag_instructions (const struct conversion *conversion)
{
  int count = conversion->exit_flag && !conversion->bypass_conditions.count
                  ? EXIT_FLAG_INSTRUCTIONS
                  : 0;
  FOR_EACH_LIVE_NODE (node, &conversion->dag)
    {
      struct ir_operation operation = describe_node (node);
      count += estimate_instruction_count (&operation);
      /* An address and its select.  */
      if (is_masked_node (node))
        count += 2;
      /* A mask with two logical operations, or moves to integer registers.  */
      if (node->kind == DAG_SELECT
          && ir_describe_type (node->type).holds_floats)
        count += conversion->proofs.has_masks;
    }
  return count;
}

static double
get_excess (double value, double base)
{
  return value > base ? value - base : 0;
}

/* Complete ESTIMATE, and the figures of STRATEGY.  BODY may be null.  */

static void
estimate_region_cost (const struct conversion *conversion,
                      const struct loop_body *body, struct estimate *estimate,
                      struct strategy *strategy)
{
  struct loop_timing timing
      = body ? measure_chains (body, conversion) : (struct loop_timing){};
  struct branch_estimate branches = estimate_branches (
      &conversion->region, body, timing.has_loop_carried_condition);
  double issue_cycles
      = (timing.other_instruction_count + branches.instruction_count)
        / INSTRUCTIONS_PER_CYCLE;
  strategy->iteration_cycles
      = issue_cycles + get_excess (timing.with_branches, issue_cycles);
  estimate->timing = timing;
  estimate->branches = branches;
  estimate->added_instructions
      = get_excess (estimate->instruction_count, branches.instruction_count);
  /* A chain costs only what it adds to the length of an iteration.  */
  estimate->added_latency
      = get_excess (timing.with_selects, strategy->iteration_cycles);
  strategy->loss = estimate->added_instructions / INSTRUCTIONS_PER_CYCLE
                   + estimate->added_latency;
  /* A misprediction is resolved only at the end of the condition's chain.  */
  double penalty
      = MISPREDICTION_CYCLES
        + (timing.has_loop_carried_condition ? estimate->added_latency : 0);
  estimate->likely_gain = branches.likely_mispredictions * penalty;
  estimate->worst_gain = branches.worst_mispredictions * penalty;
}

/* Return why CONVERSION needs no sample, or null if it does.  */

static const char *
explain_small_loss (const struct conversion *conversion,
                    const struct loop_traits *loop,
                    const struct estimate *estimate,
                    const struct strategy *strategy)
{
  if (is_unpredictable_branch (conversion->block->ir))
    return "the source says that it is unpredictable";
  if (conversion->proofs.has_masks)
    return nullptr;
  bool is_likely_gain = estimate->likely_gain > strategy->loss + MARGIN_CYCLES;
  if (conversion->block->succ_count == 2 && estimate->added_latency == 0
      && estimate->likely_gain > 0 && (is_likely_gain || !ir_has_profile ()))
    {
      if (conversion->proofs.merges.count
          && estimate->added_instructions <= MAX_PARALLEL_ARMS_OVERHEAD
          && has_parallel_arms (conversion->block->ir))
        return "the arms differ only in an operand";
      if (estimate->instruction_count <= MAX_SWAP_INSTRUCTIONS
          && is_compare_and_swap (conversion->block->ir))
        return "it is a compare-and-swap";
    }
  if (!is_likely_gain)
    return nullptr;
  if (!loop)
    return ir_has_profile () ? "the profile shows that it goes both ways"
                             : nullptr;
  if (estimate->timing.is_search)
    return "it chooses the next step of a search";
  if (loop->vectorization == VECTORIZATION_LIKELY)
    return "the loop is likely to be vectorized";
  if (strategy->loss <= NEGLIGIBLE_LOSS * strategy->iteration_cycles
      && strategy->iteration_cycles <= MAX_OVERLAPPED_CYCLES
      && !estimate->timing.is_min_max_reduction)
    return "they add at most a tenth to an iteration";
  return nullptr;
}

/* Return true if NODE is a load that GCC would sink into the arm that uses
   it.  */

static bool
is_sinkable_load (const struct dag_node *node,
                  const struct graph_block *branch)
{
  ir_stmt definition
      = node->kind == DAG_VALUE ? ir_get_definition (node->value) : nullptr,
      use;
  return definition && ir_get_block (definition) == branch->ir
         && ir_describe_operation (definition).opcode == IR_OP_LOAD
         && ir_get_uses (node->value, &use, 1) == 1;
}

/* Return true if SELECT chooses between the operands of its comparison.  */

static bool
is_extremum (const struct dag_node *select)
{
  const struct dag_node *condition = select->inputs[0];
  for (int i = 0; i < 2 && condition->input_count == 2; i++)
    if (select->inputs[1] == condition->inputs[i]
        && select->inputs[2] == condition->inputs[!i])
      return true;
  return false;
}

/* If GCC can make conditional moves of CONVERSION by itself, return its last
   select, and else null.  That takes one condition, and either one integer
   select and one other instruction, or two such selects.  A minimum or
   maximum of floats counts as one.  */

static const struct dag_node *
get_simple_select (const struct conversion *conversion,
                   const struct estimate *estimate)
{
  const struct region *region = &conversion->region;
  if (region->exit_count != 2 || region->edges_end - region->branch->succs > 4
      || conversion->proofs.has_masks || conversion->proofs.merges.count
      || estimate->instruction_count > 3)
    return nullptr;
  const struct dag_node *select = nullptr;
  FOR_EACH_LIVE_NODE (node, &conversion->dag)
    if (node->kind == DAG_SELECT)
      {
        if ((ir_describe_type (node->type).kind > IR_POINTER
             && !is_extremum (node))
            || is_sinkable_load (node->inputs[1], region->branch)
            || is_sinkable_load (node->inputs[2], region->branch))
          return nullptr;
        select = node;
      }
  return select;
}

/* If CONVERSION has one two-way branch, of which one edge keeps a loop-carried
   value of BODY that SELECT replaces on the other, return that other edge.  */

static ir_edge
find_update_edge (const struct conversion *conversion,
                  const struct loop_body *body, const struct dag_node *select)
{
  if (select->kind != DAG_SELECT || conversion->region.exit_count != 2
      || ir_get_edge_condition (conversion->block->succs->ir) > IR_IF_FALSE)
    return nullptr;
  bool is_kept[2];
  for (int i = 0; i < 2; i++)
    {
      const struct graph_edge *edge = &conversion->block->succs[i];
      const struct dag_node *arm
          = select->inputs[ir_get_edge_condition (edge->ir) == IR_IF_TRUE ? 1
                                                                          : 2];
      const struct body_stmt *phi = arm->kind == DAG_VALUE
                                        ? find_body_stmt (body, arm->value)
                                        : nullptr;
      is_kept[i] = phi && phi->is_loop_carried
                   && find_output (
                          conversion,
                          ir_get_phi_argument (phi->stmt, body->back_edge->ir))
                          == select;
    }
  return is_kept[0] != is_kept[1] ? conversion->block->succs[is_kept[0]].ir
                                  : nullptr;
}

/* CONVERSION updates a running minimum or maximum in LOOP.  If GCC needs
   another probability for that update, store it in STRATEGY and return true.
   HAS_SMALL_LOSS says that selects would do.  */

static bool
predict_update (const struct conversion *conversion,
                const struct loop_traits *loop,
                const struct estimate *estimate, bool has_small_loss,
                struct strategy *strategy)
{
  const struct loop_body *body = loop->body;
  const struct dag_node *select = get_simple_select (conversion, estimate);
  if (select && count_selects (&conversion->dag) == 1
      && estimate->timing.with_selects > estimate_latency (
             &(struct ir_operation){ .opcode = IR_OP_LOAD }))
    {
      strategy->kind = STRATEGY_RARE_IF_LONG;
      strategy->rare_edge = find_update_edge (conversion, body, select);
      return strategy->rare_edge && !loop->copy_rejection && loop->has_bound
             && (loop->iteration_bound < 0
                 || loop->iteration_bound >= MIN_RARE_UPDATE_ITERATIONS)
             && is_transform_enabled (TRANSFORM_KEEP_BRANCH);
    }
  /* GCC guesses that "!best || x > *best" is usually true.  */
  for (size_t i = 0; i < conversion->outputs.count && !strategy->rare_edge;
       i++)
    strategy->rare_edge
        = find_update_edge (conversion, body, conversion->outputs.at[i].node);
  strategy->kind = STRATEGY_UNLIKELY_BRANCH;
  return strategy->rare_edge && !has_small_loss && !body->header->outer_loop
         && ir_get_edge_probability (strategy->rare_edge) > 0.5;
}

/* Complete STRATEGY for the search step CONVERSION.  */

static void
plan_search (struct conversion *conversion, const struct loop_traits *loop,
             const struct estimate *estimate, struct strategy *strategy)
{
  if (loop->body->back_edge)
    strategy->search = plan_search_loop (loop->body, conversion,
                                         estimate->timing.is_binary_search);
  /* The path through a heap changes with each removal.  */
  if (estimate->timing.is_heap_descent
      || is_unpredictable_branch (conversion->block->ir)
      || !is_transform_enabled (TRANSFORM_SHORT_LOOP)
      || !options.gsa_replace_phis)
    return;
  enum reason_code reason = loop->copy_rejection;
  if (!reason && !conversion->context->properties.may_add_static_data)
    reason = REASON_NO_STATIC_DATA;
  strategy->kind = reason ? STRATEGY_BRANCH : STRATEGY_SEARCH;
  if (reason)
    strategy->explanation = get_reason_text (reason);
}

/* Return why CONVERSION, in LOOP, is not worth a sample.  If it is, set the
   scattered indices of STRATEGY and return null.  */

static const char *
explain_no_sample (const struct conversion *conversion,
                   const struct loop_traits *loop,
                   const struct estimate *estimate, struct strategy *strategy)
{
  if (!loop)
    return get_reason_text (REASON_NOT_IN_LOOP);
  if (estimate->worst_gain == 0)
    return get_reason_text (REASON_REGULAR_CONDITION);
  if (estimate->timing.is_min_max_reduction && !loop->body->header->outer_loop)
    return "its condition compares with a value that it keeps or replaces, "
           "which a long loop rarely changes";
  if (estimate->worst_gain <= strategy->loss + MARGIN_CYCLES)
    return pool_format ("mispredictions cost at most %.1f cycles, and selects "
                        "%.1f plus a margin of %.2f",
                        estimate->worst_gain, strategy->loss, MARGIN_CYCLES);
  if (!loop->rejection
      && (has_masked_access (&conversion->dag)
          || estimate->timing.has_loop_carried_condition)
      && !find_scattered_indices (&conversion->region, loop->body,
                                  estimate->timing.has_loop_carried_condition,
                                  &strategy->scattered_indices))
    return get_reason_text (REASON_SCATTERED_LOAD);
  return get_reason_text (loop->rejection);
}

struct strategy
choose_strategy (struct conversion *conversion, const struct loop_traits *loop)
{
  struct strategy strategy = { .kind = STRATEGY_BRANCH };
  struct estimate estimate
      = { .instruction_count = count_dag_instructions (conversion) };
  enum reason_code reason
      = check_convertible (conversion, loop, estimate.instruction_count);
  if (!reason)
    estimate_region_cost (conversion, loop ? loop->body : nullptr, &estimate,
                          &strategy);
  if (!reason && estimate.branches.has_hint)
    reason = REASON_HINTED_BRANCH;
  if (reason)
    return (struct strategy){ STRATEGY_BRANCH,
                              .explanation = get_reason_text (reason) };

  const char *small_loss
      = explain_small_loss (conversion, loop, &estimate, &strategy);
  struct strategy update = strategy;
  if (estimate.timing.is_min_max_reduction && loop->body->back_edge
      && !ir_has_profile () && !is_unpredictable_branch (conversion->block->ir)
      && predict_update (conversion, loop, &estimate, small_loss, &update))
    return update;
  strategy.explanation = small_loss;
  if (strategy.explanation)
    {
      strategy.kind = STRATEGY_SELECT;
      if (estimate.timing.is_search)
        plan_search (conversion, loop, &estimate, &strategy);
      return strategy;
    }
  strategy.is_likely_mispredicted
      = estimate.branches.likely_mispredictions >= LIKELY_MISPREDICTIONS;
  if (loop && loop->vectorization != VECTORIZATION_LIKELY)
    strategy.barrier
        = choose_barrier (conversion, estimate.timing.with_selects
                                          > estimate.timing.with_branches);
  strategy.explanation
      = explain_no_sample (conversion, loop, &estimate, &strategy);
  if (strategy.explanation)
    return strategy;

  bool is_risky = strategy.loss > SMALL_LOSS_CYCLES
                  && estimate.likely_gain <= strategy.loss;
  strategy.kind = is_risky ? STRATEGY_SAMPLE_ALONE : STRATEGY_SAMPLE;
  if (!strategy.barrier.stmt && get_simple_select (conversion, &estimate))
    strategy.explanation = "GCC can make it a conditional move";
  else if (loop->vectorization == VECTORIZATION_LIKELY
           && !conversion->proofs.has_masks)
    strategy.explanation = get_reason_text (REASON_VECTORIZER);
  else if (estimate.worst_gain - strategy.loss
           < SIGNIFICANT_GAIN * strategy.iteration_cycles)
    strategy.explanation = get_reason_text (REASON_SMALL_GAIN);
  else if (!strategy.is_likely_mispredicted
           && (loop->body->instruction_count > MAX_SMALL_LOOP_INSTRUCTIONS
               || !count_selects (&conversion->dag)))
    strategy.explanation = get_reason_text (REASON_LIKELY_PREDICTED);
  if (strategy.explanation)
    strategy.kind = is_risky ? STRATEGY_BRANCH : STRATEGY_FOLLOW;
  return strategy;
}
