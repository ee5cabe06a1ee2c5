/* A run is a straight region that writes a record through a cursor.

     _1 = w->cursor;                 cursor = w->cursor;
     w->cursor = _1 + 1;             if (cursor + [0, 3] overlaps *w)
     *_1 = a;                          goto original;
     _2 = w->cursor;                 cursor[0] = a;
     w->cursor = _2 + 1;             cursor[1] = b; ...
     *_2 = b; ...                    w->cursor = cursor + 4;  */

#include "loop-promotion/runs.h"
#include "cost/growth.h"
#include "cost/time-share.h"
#include "driver/options.h"
#include "ir/edit/region.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"
#include "ir/query/member.h"
#include "loop-promotion/cost.h"
#include "loop-promotion/plan.h"
#include "loop-promotion/remarks.h"

constexpr int MAX_REJECTED_RUNS = 16;
/* Of the statements that the function executes.  */
constexpr double MIN_RUN_SHARE = 0.2;

/* Append to PLANS the statements of BLOCK before which it must be split.  */

static void
find_run_bounds (const struct graph_block *block, struct plan_list *plans)
{
  ir_stmt start = nullptr; /* Of the run, if it needs a new block.  */
  bool needs_start = is_loop_header (block);
  unsigned store_count = 0;
  for (ir_stmt stmt = ir_get_first_stmt (block->ir); stmt;
       stmt = ir_get_next_stmt (stmt))
    {
      if (ir_is_phi (stmt))
        continue;
      if (needs_start)
        start = stmt;
      bool is_end = needs_start = is_barrier (stmt);
      store_count += !is_end && ir_is_cursor_store (stmt);
      if (store_count >= MIN_RUN_STORES && start)
        {
          APPEND (*plans, (struct transform_plan){ .data = start });
          start = nullptr;
        }
      if (!is_end)
        continue;
      if (store_count >= MIN_RUN_STORES)
        APPEND (*plans, (struct transform_plan){ .data = stmt });

      store_count = 0;
    }
}

static void
find_all_run_bounds (const struct function_context *context,
                     struct plan_list *plans)
{
  const struct graph *graph = get_graph (context);
  for (unsigned i = 0; i < graph->block_count; i++)
    find_run_bounds (&graph->blocks[i], plans);
}

static void
split_blocks (ir_editor editor, const struct function_context *,
              const struct plan_list *plans)
{
  for (size_t i = 0; i < plans->count; i++)
    ir_split_block_before (editor, plans->at[i].data);
}

const struct transform run_isolation_transform
    = { .id = TRANSFORM_LOOP_PROMOTION,
        .analyze = find_all_run_bounds,
        .apply = split_blocks,
        .commit = COMMIT_NOTHING,
        .is_auxiliary = true };

static unsigned
count_cursor_stores (const struct loop_region *region)
{
  unsigned count = 0;
  FOR_EACH (const struct region_access, access, region->accesses)
    count += access->kind == ACCESS_STORE && ir_is_cursor_store (access->stmt);
  return count;
}

void
plan_runs (const struct function_context *context, bool *is_excluded,
           struct plan_list *plans)
{
  struct graph *graph = get_graph (context);
  int rejected_count = 0;
  double min_time = MIN_RUN_SHARE * estimate_executed_stmts (graph, nullptr);
  for (unsigned i = 1;
       i < graph->block_count && rejected_count < MAX_REJECTED_RUNS; i++)
    {
      struct graph_block *header = &graph->blocks[i];
      const struct loop_region *region
          = is_excluded[i] || is_loop_header (header)
                    || ir_is_block_cold (header->ir)
                ? nullptr
                : find_straight_region (graph, header, is_excluded);
      if (!region || !region->blocks.at[0]->accesses.count)
        continue;
      bool is_long = count_cursor_stores (region) >= MIN_RUN_STORES
                     && ir_describe_block (header->ir).frequency
                                * (double)region->stmt_count
                            >= min_time;
      struct promotion_plan *promotion
          = is_long ? plan_straight_promotion (context, region) : nullptr;
      if (promotion
          && reserve_copy_growth (estimate_growth (promotion),
                                  options.copy_limit))
        {
          struct transform_plan plan = { .data = promotion };
          plan.remark = format_promotion_remark (promotion, &plan.stmt);
          APPEND (*plans, plan);
        }
      else if (is_long)
        {
          /* It may succeed from a later block.  */
          rejected_count++;
          continue;
        }
      FOR_EACH (const struct region_block, block, region->blocks)
        is_excluded[block->node->order] = true;
    }
}
