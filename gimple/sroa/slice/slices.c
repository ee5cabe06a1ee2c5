/* Creating a slice for every use of a variable.

   An access with one target, a constant offset and a constant size, within
   bounds and unable to throw, becomes a scalar, block or clobber slice; the TO
   or FROM of its use points to it.  Any other access becomes a memory slice of
   each target, over every bit that it may touch.  A use of the address becomes
   a memory slice of the whole variable.

   The targets of all pointers must be known beforehand.  Afterward every
   access to a variable that is not rejected has a slice, except clobbers that
   can be ignored, and each variable's slices are in statement order.  */

#include "sroa/slice/slices.h"
#include "analysis/tail-position.h"
#include "ir/query/abi.h"
#include "ir/query/alias.h"
#include "ir/query/value.h"
#include "legality/variable.h"
#include "sroa/slice/pointers.h"
#include <stdlib.h>

constexpr int MAX_COMPARISON_BITS = 256;

struct slicer
{
  struct scan *scan;
  struct use *use;
};

static struct slice *
add_slice (struct variable *variable, struct use *use, enum slice_kind kind)
{
  struct slice *slice = POOL_NEW (struct slice, 1);
  slice->kind = kind;
  slice->variable = variable;
  slice->use = use;
  use->has_slices = true;
  slice->end = variable->info.bits;
  APPEND (variable->slices, slice);
  return slice;
}

struct slice *
add_memory_slice (struct variable *variable, struct use *use,
                  enum memory_use_kind memory_use)
{
  struct slice *slice = add_slice (variable, use, SLICE_MEMORY);
  slice->memory_use = memory_use;
  variable->memory_uses |= memory_use;
  return slice;
}

static bool
is_within (const struct target *target, int64_t size)
{
  return target->offset.min >= 0
         && target->offset.min + size <= target->variable->info.bits;
}

static bool
has_single_exact_target (const struct targets *targets)
{
  return targets->count == 1 && !targets->has_unknown_target
         && is_exact (&targets->at[0].offset);
}

/* Return the most bits that the operand REF of USE can access.  */

static int64_t
get_max_access_bits (const struct use *use, const struct ir_ref *ref)
{
  if (ref->size >= 0)
    return ref->size;
  int64_t min = -1, max;
  if (use->info.length)
    ir_get_value_bounds (use->info.length, &min, &max);
  return min >= 0 ? max * 8 : IR_UNBOUNDED_OFFSET;
}

/* Add and return the memory slice of REF, an operand of USE, for target I of
   TARGETS.  MEMORY_USE applies if the target, offset and size are all
   known.  */

static struct slice *
add_memory_access (struct use *use, const struct ir_ref *ref,
                   const struct targets *targets, int i,
                   enum memory_use_kind memory_use)
{
  const struct target *target = &targets->at[i];
  if (!is_exact (&target->offset))
    memory_use = USE_INDEX;
  else if (!has_single_exact_target (targets))
    memory_use = USE_POINTER_MERGE;
  else if (ref->size < 0)
    memory_use = USE_LENGTH;
  else if (!is_within (target, ref->size))
    reject_variable (target->variable, use, REASON_OUT_OF_BOUNDS);
  if (ref->is_opaque_access)
    reject_variable (target->variable, use, ref->opaque_reason);

  struct slice *slice = add_memory_slice (target->variable, use, memory_use);
  slice->type = ref->type;
  slice->offset = target->offset;
  slice->is_by_name = ref->decl != nullptr;
  int64_t begin = target->offset.min > 0 ? target->offset.min : 0;
  int64_t end = target->offset.max + get_max_access_bits (use, ref);
  slice->may_overrun = target->offset.min < 0 || end > slice->end;
  if (begin < slice->end && begin < end)
    {
      slice->begin = begin;
      if (end < slice->end)
        slice->end = end;
    }
  return slice;
}

static bool
can_rewrite (const struct ir_stmt_info *info)
{
  return !info->may_throw && !info->to.is_opaque_access
         && !info->from.is_opaque_access && !info->length
         && (info->kind != IR_COMPARE || info->to.size <= MAX_COMPARISON_BITS);
}

/* Add the slices of REF, an operand that USE reads or WRITES.  Return the
   slice if the access can be rewritten, or else null.  */

static struct slice *
slice_access (struct scan *scan, struct use *use, const struct ir_ref *ref,
              bool writes)
{
  struct targets targets;
  find_targets (scan, ref, &targets);
  if (targets.count == 0 || ref->size == 0)
    return nullptr;

  enum ir_stmt_kind kind = use->info.kind;
  const struct target *target = &targets.at[0];
  if (has_single_exact_target (&targets) && ref->size > 0
      && is_within (target, ref->size) && can_rewrite (&use->info))
    {
      struct slice *slice
          = add_slice (target->variable, use,
                       kind == IR_CLOBBER                    ? SLICE_CLOBBER
                       : kind == IR_LOAD || kind == IR_STORE ? SLICE_SCALAR
                                                             : SLICE_BLOCK);
      slice->begin = target->offset.min;
      slice->end = slice->begin + ref->size;
      slice->type = use->info.reinterpreted_type ? use->info.reinterpreted_type
                                                 : ref->type;
      if (slice->kind == SLICE_SCALAR
          && ir_describe_type (ref->type).kind == IR_OPAQUE)
        reject_variable (target->variable, use, check_type (ref->type));
      slice->reads = !writes;
      slice->writes = writes && kind != IR_CLOBBER;
      return slice;
    }

  /* A clobber may always be ignored.  */
  for (int i = 0; i < targets.count && kind != IR_CLOBBER; i++)
    {
      struct slice *slice
          = add_memory_access (use, ref, &targets, i, USE_OTHER);
      slice->reads = !writes;
      slice->writes = writes;
    }
  return nullptr;
}

static struct slice *
add_address_use (struct variable *variable, struct use *use, bool captures)
{
  struct slice *slice = add_memory_slice (
      variable, use, use->info.kind == IR_CALL ? USE_CALL : USE_CAPTURE);
  slice->captures = captures;
  variable->is_captured |= captures;
  return slice;
}

/* Return true if USE, which writes VARIABLE, is or may become a tail call.  No
   access to its result may follow that.  */

static bool
is_tail_call_result (const struct scan *scan, const struct use *use,
                     const struct variable *variable)
{
  return use->info.is_tail_call
         || (use->info.kind == IR_CALL && scan->position != SROA_LAST
             && ir_get_optimization ().optimizes_sibling_calls
             && returns_call_result (use->stmt, variable->decl)
             && ir_describe_passing (variable->info.type).count);
}

/* Add the slices of OPERAND of a call or other statement.  DATA is a
   slicer.  */

static void
slice_operand (void *data, const struct ir_operand *operand)
{
  const struct slicer *slicer = data;
  struct use *use = slicer->use;
  struct targets targets;
  find_targets (slicer->scan, &operand->ref, &targets);
  for (int i = 0; i < targets.count; i++)
    {
      struct variable *variable = targets.at[i].variable;
      if (operand->is_address || operand->captures)
        {
          /* A callee may step from a member to the whole variable, and may
             use a pointer that it has kept.  */
          struct slice *slice
              = add_address_use (variable, use, operand->captures);
          slice->slot = operand->slot;
          bool uses_copy = operand->captures && use->info.kind == IR_CALL;
          slice->reads = operand->reads || uses_copy;
          slice->writes = operand->writes || uses_copy;
          continue;
        }
      struct slice *slice
          = add_memory_access (use, &operand->ref, &targets, i, USE_BY_VALUE);
      slice->slot = operand->slot;
      slice->reads = operand->reads;
      slice->writes = operand->writes;
      slice->overwrites = !slice->reads && slice->memory_use == USE_BY_VALUE
                          && operand->ref.size > 0;
      if (slice->writes && is_tail_call_result (slicer->scan, use, variable))
        reject_variable (variable, use, REASON_TAIL_CALL_RESULT);
    }
}

static void
slice_stored_address (struct scan *scan, struct use *use)
{
  struct targets targets;
  find_targets_of_pointer (scan, use->info.value, &targets);
  for (int i = 0; i < targets.count; i++)
    add_address_use (targets.at[i].variable, use, true);
}

/* Reject the targets that the PHI or select USE drops past MAX_TARGETS.  */

static void
slice_pointer_merge (struct scan *scan, struct use *use)
{
  struct targets result, input;
  find_targets_of_pointer (scan, use->info.result, &result);
  if (!result.has_unknown_target)
    return;
  for (int i = 0, count = ir_get_input_count (use->stmt); i < count; i++)
    {
      find_targets_of_pointer (scan, ir_get_input (use->stmt, i), &input);
      for (int j = 0; j < input.count; j++)
        if (!has_target (&result, input.at[j].variable))
          reject_variable (input.at[j].variable, use, REASON_TOO_MANY_TARGETS);
    }
}

static void
slice_use (struct scan *scan, struct use *use)
{
  struct ir_stmt_info *info = &use->info;
  struct slicer slicer = { scan, use };
  switch (info->kind)
    {
    case IR_ADDRESS:
      return;
    case IR_POINTER_MERGE:
      slice_pointer_merge (scan, use);
      return;
    case IR_CALL:
    case IR_OTHER:
      ir_for_each_operand (use->stmt, slice_operand, &slicer);
      return;
    case IR_COPY:
      info->may_overlap
          = info->may_overlap && ir_may_overlap (&info->to, &info->from);
      break;
    case IR_STORE:
      slice_stored_address (scan, use);
      break;
    default:
      break;
    }
  if (info->from.source)
    use->from = slice_access (scan, use, &info->from, false);
  if (info->to.source)
    use->to = slice_access (scan, use, &info->to, info->kind != IR_COMPARE);
}

static int
compare_slices (const void *first, const void *second)
{
  const struct slice *a = *(struct slice *const *)first;
  const struct slice *b = *(struct slice *const *)second;
  const int64_t differences[]
      = { (int64_t)a->use->number - b->use->number,
          a->overwrites - b->overwrites,
          (b->kind == SLICE_MEMORY) - (a->kind == SLICE_MEMORY),
          a->writes - b->writes,
          a->begin - b->begin,
          a->end - b->end,
          (int64_t)a->memory_use - b->memory_use,
          (int64_t)a->slot - b->slot };
  for (size_t i = 0; i < sizeof differences / sizeof *differences; i++)
    if (differences[i])
      return differences[i] < 0 ? -1 : 1;
  return 0;
}

void
sort_slices (struct variable *variable)
{
  struct slice **slices = variable->slices.at;
  for (size_t i = 1; i < variable->slices.count; i++)
    if (compare_slices (&slices[i - 1], &slices[i]) > 0)
      {
        qsort (slices, variable->slices.count, sizeof (struct slice *),
               compare_slices);
        return;
      }
}

ir_stmt
find_hottest_stmt (const struct variable *variable)
{
  const struct use *hottest = nullptr;
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->use->stmt && slice->kind != SLICE_CLOBBER
        && (!hottest || slice->use->weight > hottest->weight))
      hottest = slice->use;
  return hottest ? hottest->stmt : nullptr;
}

void
build_slices (struct scan *scan)
{
  FOR_EACH (struct use, use, scan->uses)
    slice_use (scan, use);

  struct use *entry = POOL_NEW (struct use, 1);
  entry->weight = 1;
  entry->info.kind = IR_OTHER;
  FOR_EACH (struct variable, variable, scan->variables)
    {
      if (variable->info.is_parameter)
        {
          struct slice *slice
              = add_memory_slice (variable, entry, USE_BY_VALUE);
          slice->type = variable->info.type;
          slice->writes = slice->overwrites = true;
        }

      sort_slices (variable);
    }
}
