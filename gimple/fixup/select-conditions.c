/* Giving each select a comparison of its own.  A select on two is split:

     c = a & b;            =>    t = b ? y : x;
     r = c ? y : x;              r = a ? t : x;

   The first form suits the vectorizer.  As scalar code it takes more
   instructions, and on x86 each bool waits for the previous value of its
   register, which can join independent iterations into one chain.

   GCC sinks a select that only the next iteration uses into the latch.  One of
   floats would then need integer registers, so its comparison is repeated.  */

#include "fixup/select-conditions.h"
#include "driver/driver.h"
#include "ir/edit/emit.h"
#include "ir/edit/statement.h"
#include "ir/query/cfg.h"
#include "ir/query/float.h"
#include "ir/query/value.h"

/* Return the definition of NAME if it is in BLOCK and NAME has one use.  */

static ir_stmt
get_private_definition (ir_value name, ir_block block)
{
  ir_stmt definition = ir_get_definition (name), use;
  return definition && ir_get_block (definition) == block
                 && ir_get_uses (name, &use, 1) == 1
             ? definition
             : nullptr;
}

/* Return true if FIRST is in the only predecessor of the block of LAST, and no
   call, which could clear an exception flag, lies between them.  */

static bool
precedes_without_call (ir_stmt first, ir_stmt last)
{
  ir_block block = ir_get_block (last);
  if (ir_get_pred_count (block) != 1
      || ir_describe_edge (ir_get_pred (block, 0)).source
             != ir_get_block (first))
    return false;
  for (ir_stmt stmt = first; stmt != last;)
    {
      if (ir_describe_operation (stmt).opcode == IR_OP_CALL)
        return false;
      stmt = ir_get_next_stmt (stmt);
      stmt = stmt ? stmt : ir_get_first_stmt (block);
    }
  return true;
}

static bool
has_abnormal_operand (ir_stmt comparison)
{
  struct ir_operation operation = ir_describe_operation (comparison);
  return ir_is_abnormal (operation.operands[0])
         || ir_is_abnormal (operation.operands[1]);
}

static void
analyze_float_select (struct plan_list *plans, ir_stmt select,
                      ir_datatype type)
{
  ir_stmt comparison
      = ir_get_definition (ir_describe_select (select).condition);
  if (comparison && ir_get_float_operator (comparison) == IR_FLOAT_ORDER
      && ir_describe_type (type).keeps_bits
      && ir_is_same_type (type, ir_get_comparison_support (comparison).type)
      && !ir_describe_effects (comparison).may_throw
      && !has_abnormal_operand (comparison)
      && precedes_without_call (comparison, select))
    APPEND (*plans, (struct transform_plan){
                        .data = comparison,
                        .stmt = select,
                        .remark = "comparison of a float select repeated, so "
                                  "that it stays in float registers" });
}

static void
analyze_select (void *plans, ir_stmt select)
{
  ir_block block = ir_get_block (select);
  ir_datatype type = ir_get_type (ir_describe_operation (select).result);
  if (ir_describe_type (type).kind == IR_FLOAT)
    analyze_float_select (plans, select, type);
  ir_stmt definition
      = get_private_definition (ir_describe_select (select).condition, block);
  if (!definition || ir_describe_type (type).kind > IR_POINTER
      || !ir_has_conditional_move (type))
    return;
  struct ir_operation condition = ir_describe_operation (definition);
  if (condition.opcode != IR_OP_AND && condition.opcode != IR_OP_OR)
    return;
  for (unsigned i = 0; i < 2; i++)
    {
      ir_stmt comparison
          = get_private_definition (condition.operands[i], block);
      if (!comparison || !ir_get_comparison_support (comparison).type
          || ir_describe_effects (comparison).is_quiet_comparison)
        return;
    }
  APPEND (*(struct plan_list *)plans,
          (struct transform_plan){
              .stmt = select,
              .remark = "select on two comparisons split into two "
                        "conditional moves" });
}

static void
analyze_selects (const struct function_context *, struct plan_list *plans)
{
  ir_visit_selects (analyze_select, plans);
}

static void
split_select (ir_editor editor, ir_stmt stmt)
{
  struct ir_select select = ir_describe_select (stmt);
  ir_stmt definition = ir_get_definition (select.condition);
  struct ir_operation condition = ir_describe_operation (definition);
  ir_insert_before (editor, stmt);
  ir_value inner = ir_emit_select (editor, condition.operands[1],
                                   select.if_true, select.if_false);
  bool is_conjunction = condition.opcode == IR_OP_AND;
  ir_set_select (
      editor, stmt,
      (struct ir_select){ condition.operands[0],
                          is_conjunction ? inner : select.if_true,
                          is_conjunction ? select.if_false : inner });
  ir_remove_stmt (editor, definition);
}

static void
repeat_comparison (ir_editor editor, ir_stmt stmt, ir_stmt comparison)
{
  struct ir_select select = ir_describe_select (stmt);
  ir_insert_before (editor, stmt);
  select.condition = ir_emit_comparison_copy (editor, comparison);
  ir_set_select (editor, stmt, select);
}

static void
rewrite_selects (ir_editor editor, const struct function_context *,
                 const struct plan_list *plans)
{
  for (size_t i = 0; i < plans->count; i++)
    if (plans->at[i].data)
      repeat_comparison (editor, plans->at[i].stmt, plans->at[i].data);
    else
      split_select (editor, plans->at[i].stmt);
}

void
localize_select_conditions (void)
{
  static const struct transform transform = { .id = TRANSFORM_KEEP_SELECT,
                                              .analyze = analyze_selects,
                                              .apply = rewrite_selects,
                                              .commit = COMMIT_NOTHING };
  run_standalone_transform (&transform, nullptr);
}
