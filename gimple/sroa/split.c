/* Replacing variables by scalars.

     s.a = x;                  s$a = x;
     t = s;                    t$a = s$a;
     y = t.a;                  y = t$a;

   The candidates are planned as a group, so that both sides of a copy are
   split alike: summarize their accesses, form partitions, choose the storage
   of each, and drop the variables that would gain nothing.  */

#include "sroa/split.h"
#include "ir/query/value.h"
#include "sroa/dump.h"
#include "sroa/partition/escaped.h"
#include "sroa/partition/lookup.h"
#include "sroa/partition/packing.h"
#include "sroa/partition/partitions.h"
#include "sroa/partition/storage.h"
#include "sroa/partition/summaries.h"
#include "sroa/partition/undefined-bits.h"
#include "sroa/remarks.h"
#include "sroa/rewrite/rewrite.h"
#include "sroa/slice/zeroization.h"
#include "sroa/verify.h"

/* Each requires a walk over the function.  */
constexpr int MAX_ESCAPED_VARIABLES = 16;

/* The uses that keep only their own bytes in memory.  */
constexpr unsigned PARTIAL_MEMORY_USES
    = USE_POINTER_MERGE | USE_INDEX | USE_LENGTH | USE_OTHER;

bool
may_promote_escaped (const struct scan *scan, const struct variable *variable)
{
  return scan->position == SROA_MAIN && may_restructure (scan)
         && !scan->properties.for_size && !variable->rejection.code
         && variable->memory_uses & (USE_CALL | USE_CAPTURE)
         && is_transform_enabled (TRANSFORM_CACHE)
         && is_escaped_promotion_profitable (variable);
}

static bool
is_splittable (const struct scan *scan, const struct variable *variable)
{
  /* With sroa-promote=0, replacements are scalars in memory.  */
  if (!options.sroa_promote
      && ir_describe_type (variable->info.type).kind != IR_AGGREGATE)
    return false;
  return variable->slices.count > 0 && variable->info.bits > 0
         && !(scan->finished_variables
              && htab_find (scan->finished_variables, variable->decl));
}

static void
choose_promotable_variables (struct scan *scan)
{
  bool packs = scan->position == SROA_LAST && options.sroa_promote
               && is_transform_enabled (TRANSFORM_PACK);
  FOR_EACH (struct variable, variable, scan->variables)
    {
      bool is_promotable = has_only_memory_uses (variable, 0)
                           && is_splittable (scan, variable);
      variable->is_packed
          = is_promotable && packs && should_pack (scan, variable);
      variable->is_candidate
          = variable->is_packed
            || (is_promotable && is_transform_enabled (TRANSFORM_SPLIT));
    }
}

/* Make candidates of the variables of SCAN that require memory only in part or
   only at some statements.  */

static void
choose_memory_variables (struct scan *scan)
{
  int escaped_count = 0;
  FOR_EACH (struct variable, variable, scan->variables)
    {
      variable->is_candidate = false;
      if (has_only_memory_uses (variable, 0)
          || !is_splittable (scan, variable))
        continue;
      variable->is_promoted_escaped = escaped_count < MAX_ESCAPED_VARIABLES
                                      && may_promote_escaped (scan, variable);
      escaped_count += variable->is_promoted_escaped;
      if (variable->is_promoted_escaped && variable->is_captured)
        add_alias_slices (scan, variable);
      if (variable->is_promoted_escaped && reject_if_zeroized (scan, variable))
        variable->is_promoted_escaped = false;
      variable->is_candidate
          = variable->is_promoted_escaped
            || (has_only_memory_uses (variable, PARTIAL_MEMORY_USES)
                && is_transform_enabled (TRANSFORM_SPLIT));
    }
}

/* Return true if VARIABLE, as partitioned, gets a register or is removed
   entirely because it is never read.  */

static bool
is_split_profitable (const struct variable *variable)
{
  if (variable->is_packed)
    return !has_storage (variable, STORAGE_MEMORY);
  return has_storage (variable, STORAGE_REGISTERS)
         || (!variable->memory_uses
             && !has_storage (variable, STORAGE_MEMORY));
}

/* Partition the candidates of SCAN, and drop the unprofitable ones.  */

static void
plan_split (struct scan *scan)
{
  gather_summaries (scan);
  FOR_EACH (struct variable, variable, scan->variables)
    if (variable->is_candidate)
      {
        form_partitions (scan, variable);
        choose_storage (variable);
      }
  FOR_EACH (struct variable, variable, scan->variables)
    if (variable->is_candidate)
      match_opaque_replacements (variable);
  FOR_EACH (struct variable, variable, scan->variables)
    {
      if (!variable->is_candidate)
        continue;
      variable->is_deferred_until_inlining
          = scan->position == SROA_EARLY && joins_undefined_bits (variable);
      variable->is_candidate = is_split_profitable (variable)
                               && !variable->is_deferred_until_inlining;
    }
}

void
analyze_split (struct scan *scan)
{
  choose_promotable_variables (scan);
  plan_split (scan);
}

static void
add_split_plans (const struct scan *scan, struct plan_list *plans)
{
  static const enum transform_id pack = TRANSFORM_PACK,
                                 cache = TRANSFORM_CACHE,
                                 split = TRANSFORM_SPLIT;
  FOR_EACH (struct variable, variable, scan->variables)
    {
      variable->is_packed &= variable->is_candidate;
      if (!variable->is_candidate)
        continue;
      if (ir_get_optimization ().is_checking)
        verify_partitions (variable);
      APPEND (*plans, (struct transform_plan){
                          .data = variable,
                          .id = variable->is_packed             ? &pack
                                : variable->is_promoted_escaped ? &cache
                                                                : &split });
    }
}

static void
find_promotable_variables (const struct function_context *context,
                           struct plan_list *plans)
{
  analyze_split (context->pass_state);
  add_split_plans (context->pass_state, plans);
}

static void
find_partly_promotable_variables (const struct function_context *context,
                                  struct plan_list *plans)
{
  choose_memory_variables (context->pass_state);
  plan_split (context->pass_state);
  add_split_plans (context->pass_state, plans);
}

static void
report_split (const void *variable)
{
  dump_variable (variable);
  emit_split_remark (variable);
}

static void
split_variables (ir_editor editor, const struct function_context *context,
                 const struct plan_list *plans)
{
  struct scan *scan = context->pass_state;
  FOR_EACH (struct variable, variable, scan->variables)
    variable->is_candidate = false;
  FOR_EACH_PLAN (struct variable, variable, plans)
    variable->is_candidate = true;
  rewrite_variables (editor, scan);
}

const struct transform split_transform
    = { .id = TRANSFORM_COUNT,
        .analyze = find_promotable_variables,
        .apply = split_variables,
        .report = report_split };

const struct transform partial_split_transform
    = { .id = TRANSFORM_COUNT,
        .analyze = find_partly_promotable_variables,
        .apply = split_variables,
        .report = report_split };
