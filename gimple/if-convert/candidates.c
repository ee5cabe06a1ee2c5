/* Finding the branches to convert, and choosing a strategy for each.  */

#include "if-convert/candidates.h"
#include "driver/options.h"
#include "if-convert/hints.h"
#include "if-convert/pattern.h"
#include "if-convert/predict.h"
#include "ir/query/branch.h"
#include "ir/query/loop.h"
#include "ir/query/report.h"

struct candidate_search
{
  const struct function_context *context;
  struct decision_builder builder;
  struct loop_traits **loops; /* By the order of their headers.  */
};

static bool
is_cheap_pattern (ir_block block)
{
  return is_unpredictable_branch (block) || has_parallel_arms (block)
         || is_compare_and_swap (block);
}

static bool
considers_all_branches (void)
{
  return get_lowering_mode () == GSA_LOWER_ALL || ir_has_profile ();
}

bool
may_have_candidates (void)
{
  return ir_has_loops () || considers_all_branches ()
         || ir_has_branch (is_cheap_pattern);
}

/* Return true if BRANCH is worth examining.  In a loop, it must choose between
   paths through the loop rather than whether to leave it.  */

static bool
is_candidate (const struct graph_block *branch, bool (*filter) (ir_block))
{
  ir_stmt last = branch->succ_count > 1 && branch->ipdom
                     ? ir_get_final_stmt (branch->ir)
                     : nullptr;
  enum ir_opcode opcode
      = last ? ir_describe_operation (last).opcode : IR_OP_NONE;
  if (opcode < IR_OP_EQUALITY || opcode > IR_OP_SWITCH
      || (filter && (opcode == IR_OP_SWITCH || !filter (branch->ir))))
    return false;
  if (branch->loop)
    return loop_contains (branch->loop, branch->ipdom);
  return considers_all_branches ()
         || (opcode != IR_OP_SWITCH && is_cheap_pattern (branch->ir));
}

static struct candidate
examine_branch (struct candidate_search *search, struct graph_block *branch)
{
  bool converts_all = get_lowering_mode () == GSA_LOWER_ALL;
  bool is_hinted = is_unpredictable_branch (branch->ir);
  struct rejection rejection;
  struct candidate candidate
      = { branch, .conversion = build_region_conversion (
                      search->context, &search->builder, branch,
                      (branch->loop || is_hinted) && !converts_all,
                      !options.gsa_replace_phis, &rejection) };
  if (candidate.conversion && branch->loop && !converts_all)
    {
      struct loop_traits **loop = &search->loops[branch->loop->order];
      candidate.loop = *loop
          = *loop ? *loop : analyze_loop (search->context, branch->loop);
    }
  if (!candidate.conversion)
    candidate.strategy.explanation = get_reason_text (rejection.code);
  else if (converts_all)
    candidate.strategy
        = (struct strategy){ STRATEGY_SELECT,
                             .explanation = "gsa-lower=all asks for it" };
  else
    candidate.strategy
        = choose_strategy (candidate.conversion, candidate.loop);
  if (options.adaptive_interval && !is_hinted && candidate.loop
      && candidate.loop->body && !candidate.loop->rejection
      && candidate.strategy.kind != STRATEGY_SEARCH)
    candidate.strategy
        = (struct strategy){ STRATEGY_SAMPLE, .iteration_cycles = 1 };
  return candidate;
}

struct candidate_list
find_candidates (const struct function_context *context,
                 bool (*filter) (ir_block))
{
  struct graph *graph = get_graph (context);
  struct candidate_search search
      = { context,
          .loops = POOL_NEW (struct loop_traits *, graph->block_count) };
  struct candidate_list candidates = {};
  init_decision_builder (&search.builder, graph);
  for (struct graph_block *branch = graph->blocks;
       branch < graph->blocks + graph->block_count; branch++)
    if (is_candidate (branch, filter))
      {
        struct candidate *candidate = POOL_NEW (struct candidate, 1);
        *candidate = examine_branch (&search, branch);
        APPEND (candidates, candidate);
        if (candidate->strategy.kind != STRATEGY_BRANCH)
          branch = candidate->conversion->region.end - 1;
      }
  destroy_decision_builder (&search.builder);
  return candidates;
}

bool
keeps_most_branches (struct candidate_list candidates)
{
  const struct loop_body *body = candidates.at[0]->loop->body;
  int kept_count = 0, removed_count = 0;
  FOR_EACH (const struct graph_block, block, body->blocks)
    {
      if (block->succ_count != 2
          || !loop_contains (block->loop, block->succs[0].dest)
          || !loop_contains (block->loop, block->succs[1].dest)
          || !may_mispredict_branch (body, block))
        continue;
      bool is_removed = false;
      FOR_EACH (struct candidate, candidate, candidates)
        is_removed |= block >= candidate->branch
                      && block < candidate->conversion->region.end;
      ++*(is_removed ? &removed_count : &kept_count);
    }
  return kept_count > 1 && kept_count >= removed_count;
}

void
report_kept_branch (const struct candidate *candidate, const char *explanation)
{
  ir_remark (IR_MISSED, ir_get_final_stmt (candidate->branch->ir),
             "branch kept: %s", explanation);
}
