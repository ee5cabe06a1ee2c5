/* A tail call stores its arguments over the caller's parameters.  GCC misses
   the overlap if an argument is part of a parameter at a variable offset, and
   the plugin can make such a call a tail call by removing an address.

                                      t = rows.r[i];
     f (x, rows.r[i]);  [tail]   =>   f (x, t);  [tail]  */

#include "fixup/tail-arguments.h"
#include "driver/driver.h"
#include "ir/edit/abi.h"
#include "ir/query/allocation.h"
#include "ir/query/cfg.h"
#include "ir/query/instruction.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"

typedef LIST (unsigned) slot_list;

static bool
has_memory_parameter (const struct function_context *)
{
  for (ir_decl parameter = ir_get_first_parameter (); parameter;
       parameter = ir_get_next_parameter (parameter))
    if (ir_describe_type (ir_describe_variable (parameter).type).kind
        == IR_AGGREGATE)
      return true;
  return false;
}

static void
append_indexed_argument (void *slots, const struct ir_operand *operand)
{
  const struct ir_ref *ref = &operand->ref;
  if (operand->reads && !operand->is_address && ref->offset.is_variable
      && ref->size >= 0 && ref->decl
      && ir_describe_variable (ref->decl).is_parameter)
    APPEND (*(slot_list *)slots, operand->slot);
}

static void
find_indexed_arguments (const struct function_context *context,
                        struct plan_list *plans)
{
  const struct graph *graph = get_graph (context);
  for (unsigned i = 0; i < graph->block_count; i++)
    for (ir_stmt stmt = ir_get_first_stmt (graph->blocks[i].ir); stmt;
         stmt = ir_get_next_stmt (stmt))
      {
        if (ir_describe_operation (stmt).opcode != IR_OP_CALL
            || !ir_is_marked_tail_call (stmt))
          continue;
        slot_list *slots = POOL_NEW (slot_list, 1);
        ir_for_each_operand (stmt, append_indexed_argument, slots);
        if (slots->count)
          APPEND (*plans, (struct transform_plan){ slots, .stmt = stmt });
      }
}

static void
copy_arguments (ir_editor editor, const struct function_context *,
                const struct plan_list *plans)
{
  FOR_EACH_PLAN (const slot_list, slots, plans)
    for (size_t i = 0; i < slots->count; i++)
      ir_copy_argument (editor, plans->at[slots_index].stmt, slots->at[i]);
}

void
copy_indexed_tail_arguments (void)
{
  static const struct transform transform
      = { .id = TRANSFORM_COUNT,
          .is_applicable = has_memory_parameter,
          .analyze = find_indexed_arguments,
          .apply = copy_arguments,
          .commit = COMMIT_SSA_UPDATE,
          .is_auxiliary = true };
  run_standalone_transform (&transform, nullptr);
}
