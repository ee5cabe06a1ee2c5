/* On x86 a bool is written to one byte of a register, and so waits for the
   previous value of the others.  If that came from a masked load, independent
   iterations become one long chain.  GCC clears the register first if the bool
   is zero-extended.

     b = x < y;                  t = (unsigned) (x < y);
     c = a & b;            =>    asm ("" : "=r" (b) : "0" (t));
     p = c ? q : &dummy;         c = a & b;  ...  */

#include "fixup/false-dependences.h"
#include "driver/driver.h"
#include "ir/edit/speculate.h"
#include "ir/query/cfg.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"

constexpr int MAX_CONDITION_DEPTH = 4;

/* Plan the comparisons that the logical operation STMT combines.  */

static void
find_comparisons (struct plan_list *plans, ir_stmt stmt, int depth)
{
  struct ir_operation operation = ir_describe_operation (stmt);
  if (!depth
      || (operation.opcode != IR_OP_AND && operation.opcode != IR_OP_OR))
    return;
  for (unsigned i = 0; i < operation.operand_count; i++)
    {
      ir_stmt definition = ir_get_definition (operation.operands[i]), use;
      if (!definition || ir_get_block (definition) != ir_get_block (stmt))
        continue;
      find_comparisons (plans, definition, depth - 1);
      if (!ir_get_comparison_support (definition).type
          || ir_describe_type (ir_get_type (operation.operands[i])).bits != 8
          || ir_get_uses (operation.operands[i], &use, 1) != 1)
        continue;
      struct transform_plan plan
          = { .stmt = definition,
              .remark = "comparison computed in a whole register, so that it "
                        "does not wait for an earlier load" };
      APPEND (plan.modified_stmts, definition);
      APPEND (*plans, plan);
    }
}

static void
analyze_select (void *plans, ir_stmt select)
{
  ir_stmt condition
      = ir_get_definition (ir_describe_select (select).condition);
  ir_datatype type = ir_get_type (ir_describe_operation (select).result);
  if (condition && ir_describe_type (type).kind == IR_POINTER)
    find_comparisons (plans, condition, MAX_CONDITION_DEPTH);
}

static void
analyze_selects (const struct function_context *, struct plan_list *plans)
{
  ir_visit_selects (analyze_select, plans);
}

static void
extend_comparisons (ir_editor editor, const struct function_context *,
                    const struct plan_list *plans)
{
  for (size_t i = 0; i < plans->count; i++)
    ir_zero_extend_result (editor, plans->at[i].stmt);
}

void
remove_false_dependences (void)
{
  static const struct transform transform = { .id = TRANSFORM_KEEP_SELECT,
                                              .analyze = analyze_selects,
                                              .apply = extend_comparisons,
                                              .commit = COMMIT_NOTHING };
  run_standalone_transform (&transform, nullptr);
}
