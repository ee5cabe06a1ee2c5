/* Following SSA pointers from the addresses of local variables, through
   arithmetic, PHIs and selects, to a fixed point.  */

#include "sroa/slice/pointers.h"
#include "ir/query/value.h"
#include "sroa/slice/tables.h"
#include <string.h>

struct solver
{
  struct scan *scan;
  LIST (struct use *) queue;
  /* The set of pointers to variables is final, so any other pointer has an
     unknown target.  */
  bool is_final;
};

/* Return A + B, saturated; UNBOUNDED if either operand is.  */

static int64_t
add_bounds (int64_t a, int64_t b, int64_t unbounded)
{
  int64_t sum = a == unbounded || b == unbounded ? unbounded : a + b;
  return sum > IR_UNBOUNDED_OFFSET    ? IR_UNBOUNDED_OFFSET
         : sum < -IR_UNBOUNDED_OFFSET ? -IR_UNBOUNDED_OFFSET
                                      : sum;
}

static struct ir_offset
add_offsets (const struct ir_offset *a, const struct ir_offset *b)
{
  struct ir_offset sum = {};
  if (is_exact (a) || is_exact (b))
    sum = is_exact (a) ? *b : *a;
  sum.is_variable = a->is_variable || b->is_variable;
  sum.base = add_bounds (a->base, b->base, IR_UNBOUNDED_OFFSET);
  sum.min = add_bounds (a->min, b->min, -IR_UNBOUNDED_OFFSET);
  sum.max = add_bounds (a->max, b->max, IR_UNBOUNDED_OFFSET);
  return sum;
}

static struct targets *
get_known_targets (const struct scan *scan, ir_value name)
{
  unsigned index = ir_get_name_index (name);
  return index < scan->name_limit ? scan->targets_of_name[index] : nullptr;
}

void
find_targets (struct scan *scan, const struct ir_ref *ref,
              struct targets *targets)
{
  struct variable *variable
      = ref->decl ? get_variable (scan, ref->decl) : nullptr;
  const struct targets *known
      = ref->pointer ? get_known_targets (scan, ref->pointer) : nullptr;
  targets->count = known ? known->count : variable != nullptr;
  targets->has_unknown_target = known ? known->has_unknown_target : !variable;
  if (variable)
    targets->at[0] = (struct target){ variable, ref->offset };
  for (int i = 0; known && i < known->count; i++)
    targets->at[i]
        = (struct target){ known->at[i].variable,
                           add_offsets (&known->at[i].offset, &ref->offset) };
}

void
find_targets_of_pointer (struct scan *scan, ir_value pointer,
                         struct targets *targets)
{
  struct ir_ref ref = ir_describe_address (pointer);
  find_targets (scan, &ref, targets);
  if (ir_is_null_or_undefined (pointer))
    targets->has_unknown_target = false;
}

bool
has_target (const struct targets *targets, const struct variable *variable)
{
  for (int i = 0; i < targets->count; i++)
    if (targets->at[i].variable == variable)
      return true;
  return false;
}

/* Replace all TARGETS in ADDED's variable by one range that covers them and
   ADDED.  A range that grows again becomes unbounded, so the solver
   terminates.  */

static void
widen_targets (struct targets *targets, const struct target *added)
{
  struct ir_offset range
      = { .min = added->offset.min, .max = added->offset.max };
  int kept = 0;
  for (int i = 0; i < targets->count; i++)
    {
      const struct ir_offset *old = &targets->at[i].offset;
      if (targets->at[i].variable != added->variable)
        {
          targets->at[kept++] = targets->at[i];
          continue;
        }
      if (old->min <= range.min)
        range.min = old->min;
      else if (!is_exact (old))
        range.min = -IR_UNBOUNDED_OFFSET;
      if (old->max >= range.max)
        range.max = old->max;
      else if (!is_exact (old))
        range.max = IR_UNBOUNDED_OFFSET;
    }
  if (range.min == range.max)
    range.max = IR_UNBOUNDED_OFFSET;
  targets->count = kept;
  if (kept < MAX_TARGETS)
    targets->at[targets->count++] = (struct target){ added->variable, range };
  else
    targets->has_unknown_target = true;
}

/* Add ADDED to TARGETS unless one of them covers it.  */

static void
merge_target (struct targets *targets, const struct target *added)
{
  bool must_widen
      = targets->count == MAX_TARGETS || !is_exact (&added->offset);
  for (int i = 0; i < targets->count; i++)
    {
      const struct target *old = &targets->at[i];
      if (old->variable != added->variable)
        continue;
      if (old->offset.min <= added->offset.min
          && old->offset.max >= added->offset.max
          && (is_exact (&added->offset) || !is_exact (&old->offset)))
        return;
      must_widen |= !is_exact (&old->offset);
    }
  if (must_widen)
    widen_targets (targets, added);
  else
    targets->at[targets->count++] = *added;
}

static void
merge_inputs (struct solver *solver, ir_stmt merge, struct targets *targets)
{
  for (int i = 0, count = ir_get_input_count (merge); i < count; i++)
    {
      struct targets input;
      find_targets_of_pointer (solver->scan, ir_get_input (merge, i), &input);
      targets->has_unknown_target
          |= input.has_unknown_target && solver->is_final;
      for (int j = 0; j < input.count; j++)
        merge_target (targets, &input.at[j]);
    }
}

static void
enqueue_use (struct solver *solver, struct use *use)
{
  if (use->is_queued
      || (use->info.kind != IR_ADDRESS && use->info.kind != IR_POINTER_MERGE))
    return;
  use->is_queued = true;
  APPEND (solver->queue, use);
}

static void
enqueue_user (void *data, ir_stmt stmt)
{
  struct solver *solver = data;
  enqueue_use (solver, get_use (solver->scan, stmt));
}

/* Recompute the targets of the pointer that USE defines, and enqueue its uses
   in SOLVER if they changed.  */

static void
evaluate_use (struct solver *solver, const struct use *use)
{
  struct scan *scan = solver->scan;
  if (!scan->targets_of_name)
    {
      scan->name_limit = ir_get_name_limit ();
      scan->targets_of_name = POOL_NEW (struct targets *, scan->name_limit);
    }
  struct targets **known
      = &scan->targets_of_name[ir_get_name_index (use->info.result)];
  struct targets targets;
  if (use->info.kind == IR_ADDRESS)
    find_targets (scan, &use->info.from, &targets);
  else
    {
      targets = *known ? **known : (struct targets){};
      merge_inputs (solver, use->stmt, &targets);
    }
  if (targets.count == 0
      || (*known && (*known)->count == targets.count
          && (*known)->has_unknown_target == targets.has_unknown_target
          && memcmp ((*known)->at, targets.at,
                     targets.count * sizeof *targets.at)
                 == 0))
    return;
  if (!*known)
    *known = POOL_NEW (struct targets, 1);
  **known = targets;
  ir_for_each_use (use->info.result, enqueue_user, solver);
}

static void
run_solver (struct scan *scan, bool is_final)
{
  struct solver solver = { .scan = scan, .is_final = is_final };
  FOR_EACH (struct use, use, scan->uses)
    if (!is_final || use->info.kind == IR_POINTER_MERGE)
      enqueue_use (&solver, use);
  FOR_EACH (struct use, use, solver.queue)
    {
      use->is_queued = false;
      evaluate_use (&solver, use);
    }
}

void
follow_pointers (struct scan *scan)
{
  run_solver (scan, false);
  run_solver (scan, true);
}
