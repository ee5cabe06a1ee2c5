/* Accesses through a pointer that has several targets.

   A read moves up to the edges of the pointer's PHI, if nothing writes to a
   target in between:

     p = PHI <&a, &b>;               x = PHI <a.f, b.f>;
     x = p->f;

   A load through a select of pointers becomes a select of loads.

   Otherwise the pointer's gate is kept as a tag beside it, which holds across
   nested and loop-carried merges, and the access goes to every target:

     p = PHI <&a, &b>;               tag = PHI <A, B>;
     p->f = x;                       a.f = tag == A ? x : a.f;
                                     b.f = tag == A ? b.f : x;

   Only private variables get accesses that the source did not make.  Other
   memory is read early only where the read was about to happen anyway.  */

#include "sroa/enable/pointer-merge.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include "sroa/enable/access-plan.h"
#include "sroa/enable/variable-plan.h"
#include "sroa/slice/pointers.h"
#include "sroa/slice/tables.h"
#include "support/host.h"
#include <limits.h>
#include <stdlib.h>

/* Per function; this bounds the recursion.  */
constexpr int MAX_POINTER_MERGES = 256;
constexpr int MAX_TAGGED_TARGETS = 4;
constexpr int MAX_CHOSEN_STORES = 2;
constexpr int MAX_BLOCKS_BETWEEN = 24;

constexpr int MAX_MERGES_PER_READ = 12;
constexpr int MAX_COPY_BITS = 64 * 8;

struct merge_analysis
{
  struct scan *scan;
  bool *is_candidate; /* By the number of a variable.  */
};

static struct access
create_access (const struct use *use, const struct ir_ref *ref)
{
  return (struct access){ use,        ref,         ref->pointer, 0,
                          use->block, use->number, nullptr };
}

/* Set TARGETS to those of ACCESS.  One that must stay in memory counts as
   unknown.  */

static void
find_access_targets (const struct merge_analysis *analysis,
                     const struct access *access, struct targets *targets)
{
  struct scan *scan = analysis->scan;
  find_targets_of_pointer (scan, access->pointer, targets);
  for (int i = 0; i < targets->count; i++)
    {
      struct target *target = &targets->at[i];
      int64_t start
          = target->offset.min + access->shift + access->ref->offset.min;
      targets->has_unknown_target
          |= !analysis->is_candidate[target->variable->number]
             || !is_exact (&target->offset) || start < 0
             || llabs (target->offset.min) > MAX_TARGET_BITS
             || start + access->ref->size > target->variable->info.bits;
    }
}

/* Strip constant offsets from the pointer of ACCESS.  Return the select or PHI
   that defines it, or null if there is none or it is loop-carried.  */

static const struct use *
find_merge (struct scan *scan, struct access *access)
{
  const struct use *def;
  for (;;)
    {
      if (!ir_get_definition (access->pointer))
        return nullptr;
      def = get_use (scan, ir_get_definition (access->pointer));
      if (def->info.kind == IR_POINTER_MERGE
          && ir_get_input_count (def->stmt) > 1)
        break;
      if (def->info.kind == IR_POINTER_MERGE)
        access->pointer = ir_get_input (def->stmt, 0);
      else if (def->info.kind == IR_ADDRESS && def->info.from.pointer
               && is_exact (&def->info.from.offset))
        {
          access->shift += def->info.from.offset.min;
          access->pointer = def->info.from.pointer;
        }
      else
        return nullptr;
    }
  for (int i = 0; ir_is_phi (def->stmt) && i < ir_get_input_count (def->stmt);
       i++)
    if (ir_dominates (def->block,
                      ir_describe_edge (ir_get_pred (def->block, i)).source))
      return nullptr;
  return def;
}

static bool
contains_block (const ir_block *blocks, int count, ir_block block)
{
  while (count-- > 0)
    if (blocks[count] == block)
      return true;
  return false;
}

/* Return true if no statement between the start of JOIN and ACCESS writes to a
   target of ACCESS.  */

static bool
is_unchanged_since (struct scan *scan, const struct access *access,
                    ir_block join)
{
  /* The blocks that may execute entirely between the two.  */
  ir_block between[MAX_BLOCKS_BETWEEN];
  int count = 0;
  for (int i = -1; i < count; i++)
    {
      ir_block block = i < 0 ? access->block : between[i];
      for (unsigned j = 0; block != join && j < ir_get_pred_count (block); j++)
        {
          ir_block source = ir_describe_edge (ir_get_pred (block, j)).source;
          if (contains_block (between, count, source))
            continue;
          if (count == MAX_BLOCKS_BETWEEN)
            return false;
          between[count++] = source;
        }
    }

  struct targets targets;
  find_targets_of_pointer (scan, access->pointer, &targets);
  int64_t shift = access->shift + access->ref->offset.min;
  for (int i = 0; i < targets.count; i++)
    FOR_EACH (const struct slice, slice, targets.at[i].variable->slices)
      if (slice->writes
          && overlaps (slice->begin, slice->end,
                       targets.at[i].offset.min + shift,
                       targets.at[i].offset.max + shift + access->ref->size)
          && (contains_block (between, count, slice->use->block)
              || (slice->use->block == access->block
                  && slice->use->number < access->number)))
        return false;
  return true;
}

static bool
is_private_store (void *scan, ir_stmt stmt)
{
  const struct slice *store = get_use (scan, stmt)->to;
  return store && !store->variable->is_captured
         && !store->variable->rejection.code;
}

/* Return the merge above which the read ACCESS of TARGETS can be hoisted, or
   null; update ACCESS to its pointer.  An unknown target may be loaded early
   only if IS_ORIGINAL, that is, ACCESS has not been hoisted already.  */

static const struct use *
find_hoisting_merge (const struct merge_analysis *analysis,
                     struct access *access, const struct targets *targets,
                     bool is_original)
{
  struct scan *scan = analysis->scan;
  const struct use *use = access->use;
  bool is_ambiguous
      = targets->has_unknown_target ? is_original : targets->count > 1;
  const struct use *merge = is_ambiguous && is_read_access (access)
                                ? find_merge (scan, access)
                                : nullptr;
  if (!merge)
    return nullptr;
  bool may_speculate
      = !targets->has_unknown_target && !may_alter_other_members (access);
  if (!may_speculate && is_original && ir_is_phi (merge->stmt)
      && merge->block == use->block)
    access->proof = prove_anticipated_load (access->ref, use->stmt,
                                            is_private_store, scan);
  bool is_legal
      = ir_is_phi (merge->stmt)
            ? is_unchanged_since (scan, access, merge->block)
                  && (may_speculate || (is_original && access->proof))
            : may_speculate && use->info.kind == IR_LOAD
                  && ir_describe_type (access->ref->type).kind <= IR_FLOAT;
  return is_legal ? merge : nullptr;
}

/* Complete ACCESS_PLAN from its access; *MERGE_COUNT counts the merges
   followed.  Return false if it needs a load that has no proof, or
   one through another merge of a local with other memory.  */

static bool
plan_access (const struct merge_analysis *analysis,
             struct access_plan *access_plan, int *merge_count)
{
  find_access_targets (analysis, &access_plan->access, &access_plan->targets);
  struct access access = access_plan->access;
  const struct use *merge
      = *merge_count < MAX_MERGES_PER_READ
            ? find_hoisting_merge (analysis, &access, &access_plan->targets,
                                   *merge_count == 0)
            : nullptr;
  bool is_planned = merge != nullptr;
  if (merge)
    {
      ++*merge_count;
      access_plan->input_count = ir_get_input_count (merge->stmt);
      access_plan->inputs
          = POOL_NEW (struct access_plan, access_plan->input_count);
    }
  for (int i = 0; is_planned && i < access_plan->input_count; i++)
    {
      access.pointer = ir_get_input (merge->stmt, i);
      if (ir_is_phi (merge->stmt))
        {
          access.block
              = ir_describe_edge (ir_get_pred (merge->block, i)).source;
          access.number = UINT_MAX;
        }
      access_plan->inputs[i].access = access;
      is_planned
          = plan_access (analysis, &access_plan->inputs[i], merge_count);
    }
  access_plan->merge_stmt = is_planned ? merge->stmt : nullptr;
  if (is_planned || !access_plan->targets.has_unknown_target)
    return true;
  /* In nested calls of std::min and std::max, GCC would no longer see that a
     load through the inner pointer repeats an earlier one.  */
  access = access_plan->access;
  return access.proof
         && !(access_plan->targets.count
              && find_merge (analysis->scan, &access));
}

/* Return true if the operand REF of USE can be replaced by direct
   accesses.  */

static bool
can_resolve_access (const struct merge_analysis *analysis,
                    const struct use *use, const struct ir_ref *ref)
{
  struct scan *scan = analysis->scan;
  const struct ir_stmt_info *info = &use->info;
  if (!is_plain_access (use) || info->may_throw || info->to.is_opaque_access
      || info->from.is_opaque_access || ref->size <= 0
      || ref->size > MAX_COPY_BITS || !ref->pointer
      || !is_exact (&ref->offset))
    return false;
  /* Defer this outside loops: a slow path that shrinks before inlining may be
     inlined instead of the fast path.  */
  if (scan->position == SROA_EARLY && !ir_describe_block (use->block).loop)
    return false;
  struct access_plan plan = { .access = create_access (use, ref) };
  return plan_access (analysis, &plan, &(int){ 0 })
         && (plan.merge_stmt
             || (plan.targets.count <= MAX_TAGGED_TARGETS
                 && scan->position != SROA_EARLY));
}

/* Return true if MERGE is in a loop, and never keeps its previous choice.  */

static bool
is_chosen_in_each_iteration (const struct use *merge)
{
  for (int i = 0; i < ir_get_input_count (merge->stmt); i++)
    {
      ir_stmt input = ir_get_definition (ir_get_input (merge->stmt, i));
      if (input && ir_is_phi (input)
          && ir_describe_block (ir_get_block (input)).is_loop_header)
        return false;
    }
  return ir_describe_block (merge->block).loop;
}

/* Return true if a loop chooses VARIABLE anew in each iteration, and stores to
   several of its members.  GCC needs one conditional move for the address;
   in registers each store needs two, or a branch that may be mispredicted.  */

static bool
has_many_chosen_stores (struct scan *scan, const struct variable *variable)
{
  int count = 0;
  FOR_EACH (const struct slice, slice, variable->slices)
    if (slice->memory_use == USE_POINTER_MERGE && slice->writes
        && get_slice_ref (slice)->pointer)
      {
        struct access access
            = create_access (slice->use, get_slice_ref (slice));
        const struct use *merge = find_merge (scan, &access);
        count += merge && is_chosen_in_each_iteration (merge);
      }
  return count > MAX_CHOSEN_STORES;
}

/* Mark in ANALYSIS the variables whose accesses through merged pointers can
   all be resolved.  Return true if there is one.  */

static bool
choose_candidates (const struct merge_analysis *analysis)
{
  struct scan *scan = analysis->scan;
  FOR_EACH (struct variable, variable, scan->variables)
    analysis->is_candidate[variable->number]
        = variable->memory_uses & USE_POINTER_MERGE
          && has_only_memory_uses (variable, USE_POINTER_MERGE)
          && variable->info.bits <= MAX_TARGET_BITS
          && !has_many_chosen_stores (scan, variable);
  bool has_candidate = false;
  for (bool changed = true; changed;)
    {
      has_candidate = changed = false;
      FOR_EACH (struct variable, variable, scan->variables)
        {
          FOR_EACH (const struct slice, slice, variable->slices)
            if (analysis->is_candidate[variable->number]
                && slice->memory_use == USE_POINTER_MERGE
                && !can_resolve_access (analysis, slice->use,
                                        get_slice_ref (slice)))
              {
                analysis->is_candidate[variable->number] = false;
                changed = true;
              }
          has_candidate |= analysis->is_candidate[variable->number];
        }
    }
  return has_candidate;
}

static bool
has_pointer_merges (const struct function_context *context)
{
  const struct scan *scan = context->pass_state;
  size_t count = 0;
  FOR_EACH (const struct use, use, scan->uses)
    count += use->info.kind == IR_POINTER_MERGE;
  return count > 0 && count <= MAX_POINTER_MERGES;
}

/* Append an access_plan_list to PLANS for each candidate.  The targets of one
   access share its plan.  */

static void
find_pointer_merges (const struct function_context *context,
                     struct plan_list *plans)
{
  struct scan *scan = context->pass_state;
  const struct merge_analysis analysis
      = { scan, POOL_NEW (bool, scan->variables.count + 1) };
  if (!choose_candidates (&analysis))
    return;
  struct access_plan **access_plans
      = POOL_NEW (struct access_plan *, scan->stmt_limit);
  FOR_EACH (struct variable, variable, scan->variables)
    {
      if (!analysis.is_candidate[variable->number])
        continue;
      access_plan_list *list = POOL_NEW (access_plan_list, 1);
      FOR_EACH (const struct slice, slice, variable->slices)
        {
          if (slice->memory_use != USE_POINTER_MERGE)
            continue;
          struct access_plan **access_plan = &access_plans[slice->use->number];
          if (!*access_plan)
            {
              *access_plan = POOL_NEW (struct access_plan, 1);
              (*access_plan)->access
                  = create_access (slice->use, get_slice_ref (slice));
              bool is_planned
                  = plan_access (&analysis, *access_plan, &(int){ 0 });
              ASSERT (is_planned);
            }
          APPEND (*list, *access_plan);
        }
      add_variable_plan (plans, variable, list,
                         "resolved the pointers that may point to");
    }
}

static void
resolve_pointer_merges (ir_editor editor,
                        const struct function_context *context,
                        const struct plan_list *plans)
{
  access_plan_list access_plans = {};
  FOR_EACH_PLAN (const access_plan_list, list, plans)
    FOR_EACH (struct access_plan, access_plan, *list)
      if (!access_plan->is_accepted)
        {
          access_plan->is_accepted = true;
          APPEND (access_plans, access_plan);
        }
  emit_access_plans (editor, context->pass_state, &access_plans);
}

const struct transform pointer_merge_transform
    = { .id = TRANSFORM_POINTER_CHOICE,
        .analyze = find_pointer_merges,
        .apply = resolve_pointer_merges,
        .is_applicable = has_pointer_merges };
