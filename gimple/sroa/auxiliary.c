/* Small edits that support the transformations of a scan.  */

#include "sroa/auxiliary.h"
#include "ir/edit/editor.h"
#include "ir/edit/statement.h"
#include "legality/type.h"
#include "sroa/slice/model.h"

/* Return true if VARIABLE keeps a block in memory that is only copied.  GCC's
   SRA would copy it member by member; a later position moves it in vectors. */

static bool
has_copied_block (const struct variable *variable)
{
  bool has_block = false, is_copied = false;
  for (size_t i = 0; i < variable->partitions.count; i++)
    has_block |= variable->partitions.at[i].is_block_only
                 && variable->partitions.at[i].storage == STORAGE_MEMORY;
  if (!has_block || variable->memory_uses)
    return false;
  FOR_EACH (const struct slice, slice, variable->slices)
    is_copied |= slice->use->info.kind == IR_COPY;
  /* GCC's later passes are tested on the unions that its SRA leaves.  */
  return is_copied && !ir_get_type_contents (variable->info.type).has_overlays;
}

/* Return true if VARIABLE has a union that is copied and holds an x87 float.
   GCC's SRA would copy the other members through that float, and lose
   bits.  */

static bool
has_copied_x87_union (const struct variable *variable)
{
  bool has_float = false, is_copied = false;
  FOR_EACH (const struct slice, slice, variable->slices)
    {
      has_float
          |= slice->kind == SLICE_SCALAR && may_load_change_bits (slice->type);
      is_copied |= slice->kind == SLICE_BLOCK;
    }
  return has_float && is_copied
         && ir_get_type_contents (variable->info.type).has_overlays;
}

static void
find_deferred_variables (const struct function_context *context,
                         struct plan_list *plans)
{
  const struct scan *scan = context->pass_state;
  FOR_EACH (struct variable, variable, scan->variables)
    if (variable->is_deferred_until_inlining || has_copied_block (variable)
        || has_copied_x87_union (variable))
      APPEND (*plans, (struct transform_plan){ .data = variable });
}

static void
disable_gcc_sra (ir_editor editor, const struct function_context *,
                 const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct variable, variable, plans)
    ir_disable_gcc_sra (editor, variable->decl);
}

const struct transform disable_gcc_sra_transform
    = { .id = TRANSFORM_SPLIT,
        .analyze = find_deferred_variables,
        .apply = disable_gcc_sra,
        .commit = COMMIT_NOTHING,
        .is_auxiliary = true };

/* No warning is lost: the scan has rejected each variable that has a load with
   no reaching store.  */

static void
find_freed_variables (const struct function_context *context,
                      struct plan_list *plans)
{
  const struct scan *scan = context->pass_state;
  FOR_EACH (struct variable, variable, scan->variables)
    if (variable->memory_uses & ~USE_BY_VALUE
        && has_only_memory_uses (variable, ~USE_CALL))
      APPEND (*plans, (struct transform_plan){ .data = variable });
}

static void
suppress_warnings (ir_editor editor, const struct function_context *,
                   const struct plan_list *plans)
{
  FOR_EACH_PLAN (const struct variable, variable, plans)
    ir_allow_undefined (editor, variable->decl);
}

const struct transform suppress_warnings_transform
    = { .id = TRANSFORM_COUNT,
        .analyze = find_freed_variables,
        .apply = suppress_warnings,
        .commit = COMMIT_NOTHING,
        .is_auxiliary = true };

static void
plan_dead_code_removal (const struct function_context *context,
                        struct plan_list *plans)
{
  const struct scan *scan = context->pass_state;
  if (scan->variables.count)
    APPEND (*plans, (struct transform_plan){});
}

static void
remove_dead_code (ir_editor editor, const struct function_context *,
                  const struct plan_list *)
{
  ir_remove_dead_code (editor);
}

const struct transform dead_code_transform
    = { .id = TRANSFORM_SPLIT,
        .analyze = plan_dead_code_removal,
        .apply = remove_dead_code,
        .commit = COMMIT_NOTHING,
        .is_auxiliary = true };
