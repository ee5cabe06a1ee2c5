/* The gsalower pass, which replaces regions by selects.

     if (a > 0)                      c = a > 0;
       x1 = b + 1;             =>    x1 = (int) ((unsigned) b + 1);
     x2 = PHI <x1, x0>               x2 = c ? x1 : x0;

   It first converts the regions that need no sample, and then versions the
   loops of the others.  */

#include "if-convert/convert.h"
#include "cost/growth.h"
#include "cost/operation.h"
#include "cost/time-share.h"
#include "driver/options.h"
#include "if-convert/adaptive/version.h"
#include "if-convert/candidates.h"
#include "if-convert/dag-emit.h"
#include "if-convert/defer-exit.h"
#include "if-convert/filter.h"
#include "if-convert/hints.h"
#include "if-convert/in-place.h"
#include "if-convert/pattern.h"
#include "if-convert/replace-region.h"
#include "if-convert/rare-update.h"
#include "if-convert/unflatten.h"
#include "ir/edit/emit.h"
#include "ir/edit/path.h"
#include "ir/edit/speculate.h"
#include "ir/query/branch.h"
#include "ir/query/report.h"

/* Copies of more loops would make a function grow too much.  */
constexpr size_t MAX_VERSIONED_LOOPS = 8;
/* In instructions: what an adaptive loop needs besides two copies, and the
   growth that it leaves to others unless it is likely to be mispredicted.  */
constexpr int DISPATCH_SIZE = 70;
constexpr int RESERVED_GROWTH = 200;
/* Above GCC's threshold for a predictable branch.  */
constexpr double UNLIKELY_PROBABILITY = 0.25;

/* The data of a plan.  One member is set.  */
struct region_plan
{
  struct conversion *conversion;
  struct versioned_loop *loop;
  struct search_prefetch *prefetch;
  ir_edge unlikely_edge;
  ir_stmt barrier_stmt;
};

static void
add_plan (struct plan_list *plans, enum transform_id id,
          struct region_plan data, const struct conversion *conversion,
          const char *remark)
{
  struct owned_plan
  {
    struct region_plan data;
    enum transform_id id;
  } *plan = POOL_NEW (struct owned_plan, 1);
  *plan = (struct owned_plan){ data, id };
  APPEND (*plans, (struct transform_plan){
                      &plan->data, &plan->id, remark,
                      .stmt = ir_get_final_stmt (conversion->block->ir) });
}

static const char *
format_select_count (const struct conversion *conversion)
{
  unsigned count = count_selects (&conversion->dag);
  return pool_format (
      "%u select%s%s", count, count == 1 ? "" : "s",
      has_masked_access (&conversion->dag) ? " and masked accesses" : "");
}

static void
plan_prefetch (struct plan_list *plans, const struct candidate *candidate)
{
  const struct search_loop *search = candidate->strategy.search;
  if (search && search->prefetch)
    add_plan (plans, TRANSFORM_LOOK_AHEAD,
              (struct region_plan){ .prefetch = search->prefetch },
              candidate->conversion,
              "both next elements of the binary search are prefetched");
}

static void
plan_barrier (struct plan_list *plans, const struct candidate *candidate)
{
  const struct barrier *barrier = &candidate->strategy.barrier;
  if (barrier->stmt)
    add_plan (plans, TRANSFORM_KEEP_BRANCH,
              (struct region_plan){ .barrier_stmt = barrier->stmt },
              candidate->conversion,
              pool_format ("branch excluded from GCC's if-conversion: %s",
                           barrier->explanation));
}

static void
plan_kept_branch (struct plan_list *plans, const struct candidate *candidate,
                  const char *explanation)
{
  report_kept_branch (candidate, explanation);
  if (!candidate->strategy.is_likely_mispredicted
      || candidate->strategy.barrier.is_cause_certain)
    plan_barrier (plans, candidate);
}

/* Plan CANDIDATE, which needs no copy of a loop, or report why it stays.  */

static void
plan_region (struct plan_list *plans, const struct candidate *candidate)
{
  const struct strategy *strategy = &candidate->strategy;
  struct conversion *conversion = candidate->conversion;
  if (strategy->kind == STRATEGY_UNLIKELY_BRANCH)
    add_plan (
        plans, TRANSFORM_KEEP_BRANCH,
        (struct region_plan){ .unlikely_edge = strategy->rare_edge },
        conversion,
        "branch marked as unlikely: a long loop rarely changes a running "
        "minimum or maximum");
  else if (strategy->kind == STRATEGY_SELECT)
    {
      add_plan (plans, TRANSFORM_SELECT,
                (struct region_plan){ .conversion = conversion }, conversion,
                pool_format (
                    "branch %s %s: %s",
                    options.gsa_replace_phis ? "replaced by" : "kept beside",
                    format_select_count (conversion), strategy->explanation));
      if (is_transform_enabled (TRANSFORM_SELECT))
        plan_prefetch (plans, candidate);
    }
  else
    plan_kept_branch (plans, candidate, strategy->explanation);
}

static bool
may_have_swaps (const struct function_context *)
{
  return get_lowering_mode () == GSA_LOWER_PROFITABLE
         && options.gsa_replace_phis && ir_has_branch (is_compare_and_swap);
}

/* Plan those of CANDIDATES that are converted unconditionally.  */

static void
plan_selects (struct plan_list *plans, struct candidate_list candidates)
{
  FOR_EACH (struct candidate, candidate, candidates)
    if (candidate->strategy.kind == STRATEGY_SELECT)
      plan_region (plans, candidate);
}

static void
analyze_swaps (const struct function_context *context, struct plan_list *plans)
{
  plan_selects (plans, find_candidates (context, is_compare_and_swap));
}

static bool
may_have_hints (const struct function_context *)
{
  return has_unpredictable_branches ()
         && get_lowering_mode () == GSA_LOWER_PROFITABLE
         && options.gsa_replace_phis;
}

static void
analyze_hints (const struct function_context *context, struct plan_list *plans)
{
  plan_selects (plans, find_candidates (context, is_unpredictable_branch));
}

static bool
is_applicable (const struct function_context *)
{
  return may_have_candidates ();
}

/* The pass state is a bool that tells whether a loop needs versions.  */

static void
analyze_regions (const struct function_context *context,
                 struct plan_list *plans)
{
  struct candidate_list candidates = find_candidates (context, nullptr);
  bool *needs_versions = context->pass_state;
  FOR_EACH (struct candidate, candidate, candidates)
    *needs_versions |= candidate->strategy.kind > STRATEGY_FOLLOW;
  FOR_EACH (struct candidate, candidate, candidates)
    if (candidate->strategy.kind < STRATEGY_FOLLOW || !*needs_versions)
      plan_region (plans, candidate);
}

/* Plan a version with selects of the search loop of CANDIDATE.  */

static void
plan_search_versions (struct plan_list *plans,
                      const struct candidate *candidate)
{
  add_plan (plans, TRANSFORM_SHORT_LOOP,
            (struct region_plan){ .loop = &candidate->strategy.search->base },
            candidate->conversion,
            pool_format ("branch replaced by %s where the keys vary: %s",
                         format_select_count (candidate->conversion),
                         candidate->strategy.explanation));
  plan_prefetch (plans, candidate);
}

/* Plan a version of the loop of CANDIDATE in which its update is rare.  */

static void
plan_rare_update (struct plan_list *plans, const struct candidate *candidate)
{
  struct rare_update_loop *loop = POOL_NEW (struct rare_update_loop, 1);
  *loop = (struct rare_update_loop){
    { candidate->loop->body, .connect = mark_rare_update,
      .bound = &candidate->loop->bound,
      .min_trip_count = MIN_RARE_UPDATE_ITERATIONS },
    .rare_edge = candidate->strategy.rare_edge
  };
  add_plan (plans, TRANSFORM_KEEP_BRANCH,
            (struct region_plan){ .loop = &loop->base }, candidate->conversion,
            "branch marked as predictable where the loop is long: a select "
            "would make each iteration wait for a load");
}

/* Plan to make the loop of LEADER adaptive, for those of CANDIDATES that can
   share its select version.  */

static void
plan_adaptive_loop (struct plan_list *plans, const struct candidate *leader,
                    struct candidate_list candidates)
{
  struct adaptive_loop *loop = POOL_NEW (struct adaptive_loop, 1);
  *loop = (struct adaptive_loop){
    { leader->loop->body, .connect = connect_adaptive_loop },
    leader->loop,
    .iteration_cycles = leader->strategy.iteration_cycles
  };
  FOR_EACH (struct candidate, candidate, candidates)
    if (candidate != leader
        && candidate->strategy.kind == STRATEGY_SAMPLE_ALONE)
      plan_kept_branch (plans, candidate,
                        "if it is predictable, its selects would "
                        "cancel the gain of another branch");
    else
      {
        APPEND (loop->base.conversions, candidate->conversion);
        /* The select version loses the barrier with the arm.  */
        plan_barrier (plans, candidate);
        const scattered_index_list *indices
            = &candidate->strategy.scattered_indices;
        for (size_t i = 0; i < indices->count; i++)
          APPEND (loop->scattered_indices, indices->at[i]);
        loop->break_even_rate
            += candidate->strategy.loss / MISPREDICTION_CYCLES;
      }
  add_plan (plans, TRANSFORM_ADAPTIVE,
            (struct region_plan){ .loop = &loop->base }, leader->conversion,
            nullptr);
}

/* Return true if the unit may still grow by the copies that make the loop of
   LEADER adaptive, and account for them.  */

static bool
reserve_adaptive_growth (const struct candidate *leader)
{
  return reserve_copy_growth (
      2 * leader->loop->body->instruction_count + DISPATCH_SIZE,
      options.copy_limit
          - (leader->strategy.is_likely_mispredicted ? 0 : RESERVED_GROWTH));
}

/* Plan versions of the loop that has CANDIDATES, unless there is a REASON not
   to.  Return true if it gets them.  */

static bool
plan_loop (struct plan_list *plans, struct candidate_list candidates,
           enum reason_code reason)
{
  const struct candidate *leader = candidates.at[0];
  FOR_EACH (struct candidate, candidate, candidates)
    if (candidate->strategy.kind > leader->strategy.kind)
      leader = candidate;
  bool is_adaptive = leader->strategy.kind == STRATEGY_SAMPLE
                     || leader->strategy.kind == STRATEGY_SAMPLE_ALONE,
       is_sampled = is_adaptive && !options.adaptive_interval;
  if (!reason && is_sampled && keeps_most_branches (candidates))
    reason = REASON_OTHER_BRANCHES;
  if (!reason && is_sampled && !reserve_adaptive_growth (leader))
    reason = REASON_UNIT_GROWTH;
  bool is_versioned = !reason && leader->strategy.kind > STRATEGY_FOLLOW;
  if (is_versioned && is_adaptive)
    {
      plan_adaptive_loop (plans, leader, candidates);
      return true;
    }
  FOR_EACH (struct candidate, candidate, candidates)
    if (is_versioned && candidate == leader
        && leader->strategy.kind == STRATEGY_SEARCH)
      plan_search_versions (plans, leader);
    else if (is_versioned && candidate == leader)
      plan_rare_update (plans, leader);
    else if (candidate->strategy.kind == STRATEGY_FOLLOW)
      plan_kept_branch (plans, candidate, candidate->strategy.explanation);
    else
      plan_kept_branch (plans, candidate,
                        reason ? get_reason_text (reason)
                               : "the loop is versioned for another branch");
  return is_versioned;
}

static void
analyze_loops (const struct function_context *context, struct plan_list *plans)
{
  struct candidate_list candidates = find_candidates (context, nullptr);
  unsigned block_count = get_graph (context)->block_count, loop_count = 0;
  struct candidate_list *by_header
      = POOL_NEW (struct candidate_list, block_count);
  bool *contains_versions = POOL_NEW (bool, block_count);
  FOR_EACH (struct candidate, candidate, candidates)
    {
      /* Its loss is negligible only beside the selects of the previous step,
         and such losses add up.  */
      if (candidate->strategy.kind == STRATEGY_SELECT && candidate->loop
          && !candidate->loop->rejection
          && is_transform_enabled (TRANSFORM_SELECT))
        {
          candidate->strategy.kind = STRATEGY_FOLLOW;
          candidate->strategy.explanation
              = get_reason_text (REASON_SMALL_GAIN);
        }
      if (candidate->strategy.kind >= STRATEGY_FOLLOW)
        APPEND (by_header[candidate->branch->loop->order], candidate);
    }

  /* Inner loops come last in the order, and have priority.  */
  for (unsigned i = block_count; i-- > 0;)
    {
      const struct graph *graph = get_graph (context);
      enum reason_code reason = loop_count == MAX_VERSIONED_LOOPS
                                    ? REASON_TOO_MANY_VERSIONS
                                    : REASON_NONE;
      if (!reason && by_header[i].count && !options.adaptive_interval
          && is_minor_loop (graph, &graph->blocks[i]))
        reason = REASON_MINOR_LOOP;
      if (!by_header[i].count
          || !plan_loop (plans, by_header[i],
                         contains_versions[i] ? REASON_NESTED_VERSIONS
                                              : reason))
        continue;
      loop_count++;
      for (const struct graph_block *outer = graph->blocks[i].outer_loop;
           outer; outer = outer->outer_loop)
        contains_versions[outer->order] = true;
    }
}

static void
report_adaptive_loop (const void *data)
{
  const struct versioned_loop *loop = ((const struct region_plan *)data)->loop;
  if (!loop || loop->connect != connect_adaptive_loop)
    return;
  FOR_EACH (struct conversion, conversion, loop->conversions)
    ir_remark (
        IR_OPTIMIZED, ir_get_final_stmt (conversion->block->ir),
        "branch sampled at run time: another version of the loop has %s",
        format_select_count (conversion));
}

static void
apply_plans (ir_editor editor, const struct function_context *,
             const struct plan_list *plans)
{
  LIST (struct versioned_loop *) loops = {};
  FOR_EACH_PLAN (struct region_plan, plan, plans)
    if (plan->prefetch)
      plan->prefetch->addresses[0]->is_live
          = plan->prefetch->addresses[1]->is_live = true;
  FOR_EACH_PLAN (struct region_plan, plan, plans)
    if (plan->loop)
      APPEND (loops, plan->loop);
    else if (plan->unlikely_edge)
      ir_set_branch_probability (editor, plan->unlikely_edge,
                                 UNLIKELY_PROBABILITY);
    else if (plan->barrier_stmt)
      {
        ir_insert_before (editor, plan->barrier_stmt);
        ir_emit_speculation_barrier (editor);
      }
    else if (plan->conversion && options.gsa_replace_phis)
      apply_region_conversion (editor, plan->conversion);
    else if (plan->conversion)
      {
        ir_insert_before (editor,
                          ir_get_final_stmt (plan->conversion->block->ir));
        emit_dag (editor, &plan->conversion->dag, plan->conversion->block);
      }
  if (loops.count)
    version_loops (editor, loops.at, loops.count);
  FOR_EACH_PLAN (struct region_plan, plan, plans)
    if (plan->prefetch)
      emit_search_prefetch (editor, plan->prefetch);
}

void
convert_swaps (void)
{
  static const struct transform swaps = { .id = TRANSFORM_SELECT,
                                          .is_applicable = may_have_swaps,
                                          .analyze = analyze_swaps,
                                          .apply = apply_plans,
                                          .commit = COMMIT_SSA_UPDATE };
  run_standalone_transform (&swaps, nullptr);
}

void
convert_branches (void)
{
  static const struct transform hints = { .id = TRANSFORM_SELECT,
                                          .is_applicable = may_have_hints,
                                          .analyze = analyze_hints,
                                          .apply = apply_plans,
                                          .commit = COMMIT_SSA_UPDATE };
  static const struct transform regions = { .id = TRANSFORM_SELECT,
                                            .is_applicable = is_applicable,
                                            .analyze = analyze_regions,
                                            .apply = apply_plans,
                                            .commit = COMMIT_SSA_UPDATE };
  static const struct transform loops = { .id = TRANSFORM_COUNT,
                                          .analyze = analyze_loops,
                                          .apply = apply_plans,
                                          .report = report_adaptive_loop,
                                          .commit = COMMIT_SSA_UPDATE };
  if (get_lowering_mode () == GSA_LOWER_ALL)
    run_standalone_transform (&in_place_transform, nullptr);
  flatten_filter_loops ();
  unflatten_loops ();
  defer_loop_exits ();
  /* First, as an enclosing region could otherwise have them sampled.  */
  run_standalone_transform (&hints, nullptr);
  add_copy_allowance ();
  bool needs_versions = false;
  run_standalone_transform (&regions, &needs_versions);
  if (needs_versions)
    run_standalone_transform (&loops, nullptr);
}
