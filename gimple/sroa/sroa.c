/* Scalar replacement of aggregates: the iteration to a fixed point.

   Each iteration scans the function for slices, and then applies the first
   entry of STEPS that has a plan.  Promotion exposes pointers and indices that
   were members, so iterations continue while a variable is left that could
   still be promoted.  */

#include "sroa/sroa.h"
#include "emit/bits.h"
#include "ir/query/report.h"
#include "sroa/auxiliary.h"
#include "sroa/constant-unroll.h"
#include "sroa/dump.h"
#include "sroa/enable/copy-chain.h"
#include "sroa/enable/copy-propagation.h"
#include "sroa/enable/index.h"
#include "sroa/enable/pointer-merge.h"
#include "sroa/enable/pointer-swap.h"
#include "sroa/enable/restore-copies.h"
#include "sroa/enable/short-copy.h"
#include "sroa/enable/table.h"
#include "sroa/enable/tail-result.h"
#include "sroa/enable/unroll.h"
#include "sroa/partition/lookup.h"
#include "sroa/remarks.h"
#include "sroa/slice/scan.h"
#include "sroa/split.h"
#include "sroa/verify.h"

constexpr int MAX_ITERATIONS = 24;

#define AT(position) (1U << (position))

enum sroa_step_kind : uint8_t
{
  STEP_CANONICALIZES, /* It makes splitting cheaper or better.  */
  STEP_SPLITS,
  STEP_ENABLES /* It removes a use that requires memory.  */
};

constexpr unsigned BEFORE_LOOPS = AT (SROA_EARLY) | AT (SROA_MAIN);
constexpr unsigned OUTSIDE_LOOP_PASSES = ~AT (SROA_VECTORIZED);

static const struct sroa_step
{
  const struct transform *transform;
  enum sroa_step_kind kind;
  unsigned positions;
} steps[] = {
  { &restore_copies_transform, STEP_CANONICALIZES, BEFORE_LOOPS },
  { &copy_chain_transform, STEP_CANONICALIZES, BEFORE_LOOPS },
  { &tail_result_transform, STEP_CANONICALIZES, AT (SROA_LAST) },
  { &split_transform, STEP_SPLITS, OUTSIDE_LOOP_PASSES },
  { &pointer_swap_transform, STEP_ENABLES, AT (SROA_MAIN) },
  { &pointer_merge_transform, STEP_ENABLES, BEFORE_LOOPS },
  { &table_transform, STEP_ENABLES, AT (SROA_MAIN) },
  /* Counting trips may split PHIs, so the later steps must not need them.  */
  { &unroll_transform, STEP_ENABLES, AT (SROA_MAIN) },
  { &late_unroll_transform, STEP_ENABLES, AT (SROA_VECTORIZED) },
  { &index_transform, STEP_ENABLES, AT (SROA_MAIN) },
  { &short_copy_transform, STEP_ENABLES, AT (SROA_MAIN) },
  { &copy_propagation_transform, STEP_ENABLES, AT (SROA_MAIN) },
  { &partial_split_transform, STEP_SPLITS, OUTSIDE_LOOP_PASSES },
};

/* Return true if another iteration could do something for VARIABLE, now that
   the candidates of SCAN have been split.  */

static bool
may_be_promoted_later (const struct scan *scan,
                       const struct variable *variable)
{
  if (variable->rejection.code || !options.sroa_promote)
    return false;
  if (variable->memory_uses & USE_CALL)
    return !variable->is_candidate && may_promote_escaped (scan, variable);
  if (variable->memory_uses & ~USE_BY_VALUE)
    return !variable->is_candidate;
  return scan->position == SROA_MAIN
         && (variable->memory_uses || has_storage (variable, STORAGE_MEMORY));
}

/* Record the variables of SCAN that have just been split.  Return true if
   another iteration is needed.  */

static bool
finish_split (struct scan *scan)
{
  bool has_more_work = false;
  FOR_EACH (struct variable, variable, scan->variables)
    {
      has_more_work = has_more_work || may_be_promoted_later (scan, variable);
      if (variable->is_candidate && variable->memory_uses)
        finish_variable (scan, variable->decl);
    }
  return has_more_work;
}

/* Apply the first step that has a plan for the scan of CONTEXT.  Return true
   if another iteration is needed.  */

static bool
run_next_transform (const struct function_context *context)
{
  struct scan *scan = context->pass_state;
  for (const struct sroa_step *step = steps; step < steps + ARRAY_SIZE (steps);
       step++)
    {
      if (!(step->positions & AT (scan->position))
          || (step->kind != STEP_SPLITS && !may_restructure (scan)))
        continue;
      if (run_transform (step->transform, context))
        {
          if (step->kind == STEP_ENABLES)
            run_transform (&suppress_warnings_transform, context);
          return step->kind == STEP_SPLITS ? finish_split (scan)
                                           : scan->position != SROA_VECTORIZED;
        }
      /* The loops for which tables were deferred were not unrolled.  */
      if (step->transform == &unroll_transform && scan->has_deferred_tables)
        {
          scan->may_defer_tables = false;
          return true;
        }
    }
  return false;
}

/* Return a context whose pass state is SCAN, filled for the current function.
   SCAN keeps its position and what lasts from one iteration to the next.  */

static struct function_context
begin_iteration (struct scan *scan)
{
  struct function_context context = create_function_context ();
  context.pass_state = scan;
  *scan = (struct scan){ .position = scan->position,
                         .properties = context.properties,
                         .may_defer_tables = scan->may_defer_tables,
                         .finished_variables = scan->finished_variables };
  scan_function (scan);
  if (ir_get_optimization ().is_checking)
    verify_slices (scan);
  return context;
}

static void
end_iteration (struct function_context *context)
{
  destroy_scan (context->pass_state);
  destroy_function_context (context);
  pool_release ();
}

/* Report what would become of each variable of SCAN's function now.  */

static void
report_variables (struct scan *scan)
{
  struct function_context context = begin_iteration (scan);
  analyze_split (scan);
  FOR_EACH (const struct variable, variable, scan->variables)
    dump_variable (variable);
  if (ir_get_optimization ().runs_full_pipeline
      && (scan->position == SROA_MAIN || scan->position == SROA_LAST))
    emit_missed_remarks (scan);
  end_iteration (&context);
}

static void
run_to_fixed_point (enum sroa_position position)
{
  struct scan scan = { .position = position, .may_defer_tables = true };
  bool must_report = ir_are_remarks_enabled (), has_more_work = true;
  for (int iteration = 1; has_more_work; iteration++)
    {
      struct function_context context = begin_iteration (&scan);
      set_byte_order (scan.properties.big_endian);
      FOR_EACH (const struct variable, variable, scan.variables)
        must_report |= variable->info.has_registers_attribute;
      /* The vectorizer leaves the scalar loads that it replaced.  */
      if (position == SROA_AFTER_LOOPS && iteration == 1)
        has_more_work = run_transform (&dead_code_transform, &context);
      else
        has_more_work = scan.variables.count > 0
                        && run_next_transform (&context)
                        && iteration < MAX_ITERATIONS;
      if (!has_more_work && position <= SROA_MAIN
          && scan.properties.has_gcc_sra)
        run_transform (&disable_gcc_sra_transform, &context);
      end_iteration (&context);
    }
  if (must_report && position != SROA_VECTORIZED)
    report_variables (&scan);
  if (scan.finished_variables)
    htab_delete (scan.finished_variables);
}

void
run_early_sroa (void)
{
  run_to_fixed_point (SROA_EARLY);
}

void
run_main_sroa (void)
{
  run_to_fixed_point (SROA_MAIN);
}

void
run_vectorized_sroa (void)
{
  run_to_fixed_point (SROA_VECTORIZED);
  run_standalone_transform (&constant_unroll_transform, nullptr);
}

void
run_post_loop_sroa (void)
{
  run_to_fixed_point (SROA_AFTER_LOOPS);
}

void
run_last_sroa (void)
{
  if (ir_get_optimization ().runs_full_pipeline)
    run_to_fixed_point (SROA_LAST);
  else if (ir_get_dump ())
    report_variables (&(struct scan){ .position = SROA_LAST });
}
