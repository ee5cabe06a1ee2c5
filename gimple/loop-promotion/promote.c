/* Keeping members behind a pointer in registers for the length of a loop.

     loop:                           if (n < 4 || out + [0, n) overlaps *w)
       _1 = w->state;                  goto original loop;
       _2 = _1 * 5;                  state = w->state;
       w->state = _2;                loop:
       out[i] = (char) _2;             state = state * 5;
       if (++i < n) goto loop;         out[i] = (char) state;
                                       if (++i < n) goto loop;
                                     w->state = state;

   The stages are: find the region of the loop that has no barrier, and its
   members (analysis/); decide which may be loaded early and stored late, and
   which tests that takes (legality/); choose among them (plan.c); and copy the
   region (rewrite.c).  This file chooses among the loops of a nest.  */

#include "loop-promotion/promote.h"
#include "cost/growth.h"
#include "cost/time-share.h"
#include "driver/driver.h"
#include "driver/options.h"
#include "ir/query/loop.h"
#include "ir/query/member.h"
#include "ir/query/report.h"
#include "loop-promotion/cost.h"
#include "loop-promotion/plan.h"
#include "loop-promotion/remarks.h"
#include "loop-promotion/rewrite.h"
#include "loop-promotion/runs.h"

/* What has been decided for one loop.  */
struct loop_decision
{
  struct promotion_plan *plan;
  struct rejection rejection;
  /* An inner loop is promoted, and has all its tests before it or has a
     barrier.  In a copy of this loop, the tests would be in it, and after a
     barrier the original would run all its other iterations.  */
  bool is_excluded;
  bool is_covered; /* By the plan of an outer loop.  */
};

static bool
is_applicable (const struct function_context *context)
{
  const struct ir_function_properties *properties = &context->properties;
  return !properties->checks_memory && !properties->returns_twice
         && !properties->has_abnormal_edges;
}

/* Plan the loops of GRAPH, inner ones first.  DECISIONS is by ORDER.  */

static void
decide_loops (const struct function_context *context, struct graph *graph,
              struct loop_decision *decisions)
{
  for (unsigned i = graph->block_count; i-- > 0;)
    {
      struct graph_block *header = &graph->blocks[i];
      struct loop_decision *decision = &decisions[i];
      if (!is_loop_header (header))
        continue;
      if (!decision->is_excluded && !ir_is_block_cold (header->ir))
        decision->plan
            = plan_promotion (context, header, &decision->rejection);
      if (decision->plan && is_minor_loop (graph, header))
        *decision
            = (struct loop_decision){ .rejection.code = REASON_MINOR_LOOP };
      if (header->outer_loop)
        decisions[header->outer_loop->order].is_excluded
            |= decision->is_excluded
               || (decision->plan
                   && (decision->plan->trip_bound
                       || has_barrier (decision->plan->region)));
    }
}

/* Record in PLAN the blocks of its loop in GRAPH that are not in its
   region.  */

static void
collect_other_blocks (const struct graph *graph, struct promotion_plan *plan)
{
  const struct graph_block *header = plan->region->header;
  for (unsigned i = header->order; i < graph->block_count; i++)
    if (loop_contains (header, &graph->blocks[i])
        && !find_region_block (plan->region, graph->blocks[i].ir))
      APPEND (plan->other_blocks, &graph->blocks[i]);
}

/* The pass state is a bool that tells whether to look for runs too.  */

static void
analyze_loops (const struct function_context *context, struct plan_list *plans)
{
  struct graph *graph = get_graph (context);
  struct loop_decision *decisions
      = POOL_NEW (struct loop_decision, graph->block_count);
  decide_loops (context, graph, decisions);

  for (unsigned i = 0; i < graph->block_count; i++)
    {
      const struct graph_block *header = &graph->blocks[i];
      struct loop_decision *decision = &decisions[i];
      if (!is_loop_header (header))
        continue;
      if (header->outer_loop)
        {
          const struct loop_decision *outer
              = &decisions[header->outer_loop->order];
          decision->is_covered = outer->is_covered || outer->plan;
        }
      if (decision->is_covered)
        continue;
      if (decision->plan
          && !reserve_copy_growth (estimate_growth (decision->plan),
                                   options.copy_limit))
        *decision
            = (struct loop_decision){ .rejection.code = REASON_UNIT_GROWTH };
      if (decision->plan)
        {
          collect_other_blocks (graph, decision->plan);
          struct transform_plan plan = { .data = decision->plan };
          plan.remark = format_promotion_remark (decision->plan, &plan.stmt);
          APPEND (*plans, plan);
        }
      else if (decision->rejection.code && ir_are_remarks_enabled ())
        report_rejected_loop (graph, header, decision->rejection);
    }

  if (!*(bool *)context->pass_state)
    return;
  bool *is_excluded = POOL_NEW (bool, graph->block_count);
  for (unsigned i = 0; i < graph->block_count; i++)
    {
      const struct graph_block *loop = graph->blocks[i].loop;
      is_excluded[i] = loop
                       && (decisions[loop->order].plan
                           || decisions[loop->order].is_covered);
    }
  plan_runs (context, is_excluded, plans);
}

static void
apply_plans (ir_editor editor, const struct function_context *,
             const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct promotion_plan, plan, plans)
    apply_promotion (editor, plan);
}

void
promote_loop_members (void)
{
  static const struct transform transform = { .id = TRANSFORM_LOOP_PROMOTION,
                                              .is_applicable = is_applicable,
                                              .analyze = analyze_loops,
                                              .report = dump_promotion_plan,
                                              .apply = apply_plans };
  bool has_runs = ir_count_cursor_stores () >= MIN_RUN_STORES;
  if (has_runs)
    run_standalone_transform (&run_isolation_transform, nullptr);
  if (has_runs || ir_has_loops ())
    run_standalone_transform (&transform, &has_runs);
}
