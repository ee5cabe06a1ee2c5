/* GCC splits a loop with two latches into two nested loops, and then copies
   its exit condition into both arms.  Where the arms could become selects,
   they get a common latch again before that happens.

     outer: lo = PHI <0, mid + 1>          loop:  lo = PHI <0, lo'>
     inner: hi = PHI <n, mid>                     hi = PHI <n, hi'>
       ...                           =>      ...
       if (a[mid] < key) goto outer;         if (a[mid] < key) ... else ...
       else goto inner;                    latch: lo' = PHI <mid + 1, lo>
                                                  hi' = PHI <hi, mid>  */

#include "if-convert/latches.h"
#include "analysis/definedness.h"
#include "driver/driver.h"
#include "driver/options.h"
#include "if-convert/predict.h"
#include "ir/edit/cfg.h"
#include "ir/edit/path.h"
#include "ir/query/branch.h"
#include "ir/query/loop.h"
#include "legality/region.h"

constexpr size_t MAX_ARM_STMTS = 40;

static bool
is_applicable (const struct function_context *)
{
  return ir_has_empty_loop_header ();
}

static void
analyze_loops (const struct function_context *context, struct plan_list *plans)
{
  struct graph *graph = get_graph (context);
  for (struct graph_block *branch = graph->blocks;
       branch < graph->blocks + graph->block_count; branch++)
    {
      struct region region;
      struct region_proofs proofs;
      if (branch->succ_count < 2 || !branch->loop
          || branch->ipdom != branch->loop || find_region (branch, &region)
          || !region.outer_header
          || prove_region_safe (context, &region, false, &proofs).code)
        continue;
      if (get_lowering_mode () != GSA_LOWER_ALL
          && (proofs.stmts.count > MAX_ARM_STMTS
              || ir_is_block_cold (branch->ir)
              || is_partly_set_variable_live (graph, region.outer_header)
              || (!ir_has_profile () && has_branch_hint (&region, branch))))
        continue;
      struct transform_plan plan
          = { .data
              = memcpy (POOL_NEW (struct region, 1), &region, sizeof region),
              .remark = "the two latches of the loop merged, so that its "
                        "branch can be converted",
              .stmt = ir_get_final_stmt (branch->ir) };
      APPEND (*plans, plan);
      branch = region.end - 1;
    }
}

static void
merge_latches (ir_editor editor, const struct function_context *,
               const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct region, region, plans)
    {
      LIST (ir_edge) back_edges = {};
      for (const struct graph_edge *edge = region->branch->succs;
           edge < region->edges_end; edge++)
        {
          /* GCC has taken one arm for the exit of the inner loop.  */
          if (!ir_has_profile () && edge == edge->source->succs
              && edge->source->succ_count == 2
              && !has_branch_hint (region, edge->source))
            ir_set_branch_probability (editor, edge->ir, 0.5);
          if (!is_in_region (region, edge->dest))
            APPEND (back_edges, ir_split_edge (editor, edge->ir));
        }
      ir_merge_headers (editor, region->outer_header->ir, region->join->ir);
      ir_join_edges (editor, back_edges.at, back_edges.count);
    }
}

void
merge_split_loops (void)
{
  static const struct transform transform = { .id = TRANSFORM_SELECT,
                                              .is_applicable = is_applicable,
                                              .analyze = analyze_loops,
                                              .apply = merge_latches,
                                              .commit = COMMIT_SSA_UPDATE };
  if (options.gsa_replace_phis)
    run_standalone_transform (&transform, nullptr);
}
