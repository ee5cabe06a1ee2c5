/* Keeps selects from turning back into branches when GCC expands them.  It
   runs last, on all scalar selects: after inlining and link-time streaming
   there is no telling which ones the plugin made.

   The expander can select floats only on a comparison of such floats, so
   others go through integers.  And it gives up on a select that it finds
   within the operands of another, so the inner one gets a second use.

     x = c ? p : q;        =>    x = c ? p : q;  unused = x;
     y = d ? x : r;              y = d ? x : r;

   It also makes a branch if the target lacks the comparison.  For floats x86
   has only > and >=, so a comparison is swapped, or else computed as a bool.

     x = a < b ? p : q;    =>    x = b > a ? p : q;

   One step is needed for correctness, and cannot be disabled.  An empty asm
   hides each value that combiner-hazards.c finds.  */

#include "fixup/selects.h"
#include "driver/driver.h"
#include "fixup/combiner-hazards.h"
#include "fixup/false-dependences.h"
#include "fixup/select-conditions.h"
#include "ir/edit/emit.h"
#include "ir/edit/statement.h"
#include "ir/query/calls.h"
#include "ir/query/cfg.h"
#include "ir/query/float.h"
#include "ir/query/value.h"

#include "ir/edit/speculate.h"

struct select_plan
{
  ir_stmt select;           /* For a barrier, also any other statement.  */
  ir_datatype integer_type; /* For the bits of a float; else null.  */
  bool is_nested, swaps_comparison;
  ir_stmt pinned_comparison; /* One to expand as a bool, or null.  */
};

static ir_stmt
get_single_use (ir_value name)
{
  ir_stmt use;
  return ir_get_uses (name, &use, 1) == 1 ? use : nullptr;
}

/* Return true if the expander would meet SELECT while it expands another one:
   it substitutes a value that has one use, in its own block, into that use. */

static bool
is_nested (ir_stmt select, ir_value result)
{
  for (ir_stmt use = get_single_use (result);
       use && ir_get_block (use) == ir_get_block (select);)
    {
      struct ir_operation operation = ir_describe_operation (use);
      if (operation.opcode == IR_OP_SELECT)
        return true;
      if (!operation.result || operation.opcode == IR_OP_PHI
          || operation.opcode == IR_OP_CALL)
        return false;
      use = get_single_use (operation.result);
    }
  return false;
}

/* Plan the changes to the comparison that the expander would substitute into
   the select of PLAN.  Return the type that the select will compare, or null
   if it will test a bool.  */

static ir_datatype
plan_comparison (struct select_plan *plan)
{
  ir_value condition = ir_describe_select (plan->select).condition;
  ir_stmt definition = ir_get_definition (condition);
  if (!definition || ir_get_block (definition) != ir_get_block (plan->select)
      || !get_single_use (condition))
    return nullptr;
  struct ir_comparison_support comparison
      = ir_get_comparison_support (definition);
  if (!comparison.type)
    return nullptr;
  struct ir_type_info type = ir_describe_type (comparison.type);
  /* In a select GCC lets a quiet comparison signal.  */
  bool may_substitute
      = (comparison.is_native || comparison.is_native_if_swapped)
        && !ir_describe_effects (definition).is_quiet_comparison;
  if (type.kind == IR_FLOAT
          ? !may_substitute
          : type.bits > ir_describe_type (ir_get_index_type ()).bits)
    {
      plan->pinned_comparison = definition;
      return nullptr;
    }
  plan->swaps_comparison = type.kind == IR_FLOAT && !comparison.is_native;
  return comparison.type;
}

/* Return the integer type in which a select of TYPE must be done, or null.
   COMPARED is the result of plan_comparison.  */

static ir_datatype
choose_integer_type (ir_datatype type, ir_datatype compared)
{
  struct ir_type_info info = ir_describe_type (type);
  if (info.kind != IR_FLOAT || !info.keeps_bits
      || (compared && ir_is_same_type (compared, type)))
    return nullptr;
  ir_datatype integer_type = ir_get_unsigned_type (info.bits);
  return ir_has_conditional_move (integer_type) ? integer_type : nullptr;
}

/* Return what PLAN changes, or null if it changes nothing.  */

static const char *
describe_change (const struct select_plan *plan)
{
  if (plan->integer_type)
    return "float select moved to integer registers";
  if (plan->is_nested)
    return "nested select expanded separately";
  if (plan->swaps_comparison)
    return "comparison of a select swapped";
  return plan->pinned_comparison ? "comparison of a select expanded separately"
                                 : nullptr;
}

static void
analyze_select (void *plans, ir_stmt select)
{
  ir_value result = ir_describe_operation (select).result;
  if (!ir_has_conditional_move (ir_get_type (result)))
    return;
  struct select_plan *plan = POOL_NEW (struct select_plan, 1);
  *plan = (struct select_plan){ select,
                                .is_nested = is_nested (select, result) };
  plan->integer_type
      = choose_integer_type (ir_get_type (result), plan_comparison (plan));
  const char *change = describe_change (plan);
  if (change)
    APPEND (*(struct plan_list *)plans,
            (struct transform_plan){
                .data = plan,
                .remark = pool_format (
                    "%s, so that it stays a conditional move", change),
                .stmt = select });
}

static void
analyze_selects (const struct function_context *, struct plan_list *plans)
{
  ir_visit_selects (analyze_select, plans);
}

/* Make the select of PLAN choose between values of its INTEGER_TYPE, if it has
   one.  Return the resulting select, or null if it has been folded.  */

static ir_stmt
convert_select (ir_editor editor, const struct select_plan *plan)
{
  ir_stmt select = plan->select;
  ir_datatype integer_type = plan->integer_type;
  if (!integer_type)
    return select;
  struct ir_select operands = ir_describe_select (select);
  ir_insert_before (editor, select);
  ir_value if_true = ir_emit_convert (editor, integer_type, operands.if_true);
  ir_value if_false
      = ir_emit_convert (editor, integer_type, operands.if_false);
  ir_value bits
      = ir_emit_select (editor, operands.condition, if_true, if_false);
  ir_make_copy_of (
      editor, select,
      ir_emit_convert (editor, ir_get_type (operands.if_true), bits));
  return ir_get_definition (bits);
}

static void
rewrite_selects (ir_editor editor, const struct function_context *,
                 const struct plan_list *plans)
{
  FOR_EACH_PLAN (struct select_plan, plan, plans)
    {
      if (plan->swaps_comparison)
        ir_swap_comparison (editor, plan->select);
      ir_stmt select = convert_select (editor, plan);
      if (select && plan->is_nested)
        ir_pin_result (editor, select);
      if (plan->pinned_comparison)
        ir_pin_result (editor, plan->pinned_comparison);
    }
}

static void
plan_barrier (void *plans, ir_stmt stmt)
{
  struct select_plan *plan = POOL_NEW (struct select_plan, 1);
  plan->select = stmt;
  ir_datatype type = ir_get_type (ir_describe_operation (stmt).result);
  bool is_float = ir_describe_type (type).kind == IR_FLOAT;
  /* The combiner does not see through a select by bitwise operations.  */
  if (is_float)
    plan->integer_type = choose_integer_type (
        type, ir_selects_floats_bitwise () ? plan_comparison (plan) : nullptr);
  if (!is_float || plan->integer_type)
    APPEND (*(struct plan_list *)plans,
            (struct transform_plan){ .data = plan });
}

static void
plan_barriers (const struct function_context *context, struct plan_list *plans)
{
  visit_combiner_hazards (context, plan_barrier, plans);
}

static void
insert_barriers (ir_editor editor, const struct function_context *,
                 const struct plan_list *plans)
{
  FOR_EACH_PLAN (struct select_plan, plan, plans)
    {
      ir_stmt stmt = convert_select (editor, plan);
      if (stmt)
        ir_hide_result (editor, stmt);
    }
}

void
canonicalize_selects (void)
{
  /* Scalar replacement makes selects too, whatever the lowering mode is.  A
     barrier may hide the address of a local, so scopes.c must have run.  */
  bool needs_barriers
      = ir_has_mark (ir_get_current_node (), IR_MARK_TRANSFORMED);
  localize_select_conditions ();
  remove_false_dependences ();
  static const struct transform barriers = { .id = TRANSFORM_COUNT,
                                             .analyze = plan_barriers,
                                             .apply = insert_barriers,
                                             .commit = COMMIT_NOTHING,
                                             .is_auxiliary = true };
  if (needs_barriers)
    run_standalone_transform (&barriers, nullptr);
  static const struct transform transform = { .id = TRANSFORM_KEEP_SELECT,
                                              .analyze = analyze_selects,
                                              .apply = rewrite_selects,
                                              .commit = COMMIT_NOTHING };
  run_standalone_transform (&transform, nullptr);
}
