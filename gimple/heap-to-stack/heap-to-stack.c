/* The order of the steps of heap-to-stack.

   1. Before GCC's interprocedural passes, expose.c inlines constructors,
      destructors, closures and coroutine bodies into the owner of an object.
   2. After GCC has inlined and has resolved __builtin_object_size, buffers.c
      replaces the allocations of constant size.  Each round is followed by
      resolve.c and scalar replacement, which may leave the pointer to an inner
      object in an SSA name for the next round.
   3. The remaining allocations get buffers with a fallback.  */

#include "heap-to-stack/heap-to-stack.h"
#include "analysis/allocator-calls.h"
#include "cost/call-time.h"
#include "cost/growth.h"
#include "emit/link-safety.h"
#include "emit/unwinding.h"
#include "heap-to-stack/buffers.h"
#include "heap-to-stack/expose.h"
#include "heap-to-stack/plan.h"
#include "heap-to-stack/resolve.h"
#include "ir/edit/body.h"
#include "ir/query/body.h"
#include "ir/query/report.h"
#include "legality/recursion.h"
#include <libiberty.h>
#include <stdlib.h>
#include <sys/param.h>

constexpr int MAX_BUFFER_ROUNDS = 4;
constexpr int MAX_INLINE_ROUNDS = 16;

/* The statements that may be inlined in a unit.  */
constexpr int64_t UNIT_GROWTH = 1500;
constexpr int64_t UNIT_GROWTH_PERCENT = 2;
/* Strings and goals outside loops are often on error paths, and get less.  */
constexpr int64_t LOOP_RESERVE_PERCENT = 80;

static void
plan_cleanup (const struct function_context *, struct plan_list *plans)
{
  APPEND (*plans, (struct transform_plan){});
}

static void
apply_cleanup (ir_editor editor, const struct function_context *context,
               const struct plan_list *)
{
  run_scalar_cleanups (editor);
  if (*(bool *)context->pass_state)
    ir_update_call_graph (editor);
}

/* This must follow each change, so neither limit= nor disable= applies.  */

static void
clean_up_function (bool updates_call_graph)
{
  static const struct transform cleanup = { .id = TRANSFORM_COUNT,
                                            .analyze = plan_cleanup,
                                            .apply = apply_cleanup,
                                            .commit = COMMIT_NOTHING,
                                            .is_auxiliary = true };
  run_standalone_transform (&cleanup, &updates_call_graph);
}

struct candidate
{
  ir_function function;
  double worth;
  int id;
};

static int
compare_candidates (const void *left, const void *right)
{
  const struct candidate *a = left, *b = right;
  return a->worth != b->worth ? (a->worth < b->worth) - (a->worth > b->worth)
                              : a->id - b->id;
}

/* Return the best worth of a goal in FUNCTION, or 0 if it has none.  */

static double
estimate_worth (ir_function function)
{
  struct inline_budget budget
      = { .remaining_stmts = INT64_MAX, .is_estimate = true };
  if (!may_have_goal (function))
    return 0;
  ir_enter_function (function);
  run_standalone_transform (&expose_transform, &budget);
  ir_leave_function ();
  return budget.best_worth;
}

static void
expose_in_function (ir_function function, struct inline_budget *budget)
{
  int64_t reserved_stmts = budget->reserved_stmts;
  ir_enter_function (function);
  for (int round = 0; round < MAX_INLINE_ROUNDS; round++)
    {
      int64_t old_size = ir_describe_body (function).instructions;
      if (!run_standalone_transform (&expose_transform, budget))
        break;
      /* This removes the states that a coroutine cannot be in, and with them
         calls that the next round would inline.  */
      clean_up_function (true);
      int64_t growth = ir_describe_body (function).instructions - old_size;
      budget->remaining_stmts -= MAX (growth, 0);
      /* A goal that has been started is completed.  */
      budget->reserved_stmts = 0;
    }
  budget->reserved_stmts = reserved_stmts;
  ir_leave_function ();
}

void
expose_allocations (void)
{
  if (!is_transform_enabled (TRANSFORM_HEAP_TO_STACK)
      || !is_transform_enabled (TRANSFORM_INLINE))
    return;
  reset_capture_summaries (true);
  find_recursive_functions ();
  struct candidate *candidates = nullptr;
  size_t candidate_count = 0;
  for (ir_function function = ir_get_next_body (nullptr); function;
       function = ir_get_next_body (function))
    {
      struct ir_body_info info = ir_describe_body (function);
      double worth = info.is_cold ? 0 : estimate_worth (function);
      if (worth > 0)
        {
          candidates
              = XRESIZEVEC (struct candidate, candidates, candidate_count + 1);
          candidates[candidate_count++]
              = (struct candidate){ function, worth, info.id };
        }
    }
  if (candidates)
    qsort (candidates, candidate_count, sizeof *candidates,
           compare_candidates);

  struct inline_budget budget = { .remaining_stmts = compute_inlining_limit (
                                      UNIT_GROWTH, UNIT_GROWTH_PERCENT) };
  budget.reserved_stmts = budget.remaining_stmts * LOOP_RESERVE_PERCENT / 100;
  for (size_t i = 0; i < candidate_count; i++)
    expose_in_function (candidates[i].function, &budget);
  free (candidates);
  reset_allocator_calls ();
  reset_call_times ();
  reset_capture_summaries (false);
}

struct call_counts
{
  unsigned allocations;
  unsigned releases; /* On paths that are not cold.  */
};

static void
count_allocator_call (void *data, ir_stmt call, ir_function)
{
  struct call_counts *counts = data;
  enum ir_allocator_role role = ir_get_allocator_role (call);
  counts->allocations += role == IR_ROLE_ALLOCATE;
  counts->releases
      += role == IR_ROLE_RELEASE
         && ir_get_stmt_frequency (ir_get_current_node (), call) > 0;
}

static struct call_counts
count_allocator_calls (void)
{
  struct call_counts counts = {};
  ir_visit_calls (ir_get_current_node (), count_allocator_call, &counts);
  return counts;
}

void
move_allocations (void (*split_locals) (void))
{
  if (!is_transform_enabled (TRANSFORM_HEAP_TO_STACK))
    return;
  struct frame_budget budget = {};
  struct call_counts counts = count_allocator_calls ();
  for (int round = 0;
       round < MAX_BUFFER_ROUNDS && counts.allocations && counts.releases;
       round++)
    {
      budget.needs_fallback = false;
      if (!run_standalone_transform (&buffer_transform, &budget))
        break;
      record_omitted_allocation ();
      run_standalone_transform (&resolve_transform, nullptr);
      clean_up_function (false);
      split_locals ();
      counts = count_allocator_calls ();
    }
  budget.is_report_only = !budget.needs_fallback;
  budget.allows_fallback = true;
  if (counts.allocations
      && (budget.needs_fallback || ir_are_remarks_enabled ())
      && run_standalone_transform (&buffer_transform, &budget))
    {
      record_omitted_allocation ();
      clean_up_function (false);
    }
  if (ir_describe_body (ir_get_current_node ()).has_callers
      && may_callers_trust_body ())
    summarize_current_function ();
}
