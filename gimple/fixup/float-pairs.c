/* Computing chains of operations on two floats in whole registers.

     d = b - a;                  A = {a, 0, 0};  B = {b, 0, 0};
     p = d * t;            =>    D = B - A;
     r = p + a;                  R = D * {t, 0, 0} + A;
                                 r = lower half of R;

   GCC vectorizes the members of a point or a complex number as a pair.  x86
   computes four lanes, so before each operation GCC clears the other two, lest
   they raise an exception.  That adds a cycle to each step of a chain.  Zeros
   stay zeros and raise none, so clearing them where a chain starts suffices.
 */

#include "fixup/float-pairs.h"
#include "driver/driver.h"
#include "ir/edit/emit.h"
#include "ir/edit/float-pair.h"
#include "ir/query/cfg.h"
#include "ir/query/float-pair.h"
#include "ir/query/value.h"

struct widening
{
  LIST (ir_stmt) stmts; /* Definitions precede their uses.  */
  /* By SSA name: whether it can be computed wide, and whether that saves an
     instruction.  */
  bool *is_available, *is_needed;
};

static bool
is_applicable (const struct function_context *)
{
  return ir_has_emulated_float_pairs ();
}

/* Append to WIDENING the statements of BLOCK whose wide form clears no more
   operands than they do.  */

static void
collect_stmts (struct widening *widening, ir_block block)
{
  for (ir_stmt stmt = ir_get_first_stmt (block); stmt;
       stmt = ir_get_next_stmt (stmt))
    {
      struct ir_pair_info info = ir_describe_pair_operation (stmt);
      bool is_available = info.operation != IR_PAIR_NONE;
      for (unsigned i = 0; i < info.operand_count; i++)
        is_available
            &= info.operation == IR_PAIR_ARITHMETIC
               || widening->is_available[ir_get_name_index (info.operands[i])];
      if (is_available)
        {
          widening->is_available[ir_get_name_index (info.result)] = true;
          APPEND (widening->stmts, stmt);
        }
    }
}

/* Set IS_NEEDED, and return the last statement that need not clear an operand
   that it would clear now; null if there is none.  */

static ir_stmt
mark_needed_names (struct widening *widening)
{
  ir_stmt last_stmt = nullptr;
  for (size_t index = widening->stmts.count; index-- > 0;)
    {
      ir_stmt stmt = widening->stmts.at[index];
      struct ir_pair_info info = ir_describe_pair_operation (stmt);
      bool *is_needed = &widening->is_needed[ir_get_name_index (info.result)];
      for (unsigned i = 0; i < info.operand_count; i++)
        {
          unsigned operand = ir_get_name_index (info.operands[i]);
          if (!widening->is_available[operand]
              || (info.operation != IR_PAIR_ARITHMETIC && !*is_needed))
            continue;
          *is_needed = widening->is_needed[operand] = true;
          if (!last_stmt
              && ir_describe_pair_operation (
                     ir_get_definition (info.operands[i]))
                         .operation
                     != IR_PAIR_LOAD)
            last_stmt = stmt;
        }
    }
  return last_stmt;
}

static void
find_chains (const struct function_context *context, struct plan_list *plans)
{
  const struct graph *graph = get_graph (context);
  struct widening *widening = POOL_NEW (struct widening, 1);
  widening->is_available = POOL_NEW (bool, ir_get_name_limit ());
  widening->is_needed = POOL_NEW (bool, ir_get_name_limit ());
  for (unsigned i = 0; i < graph->block_count; i++)
    collect_stmts (widening, graph->blocks[i].ir);
  ir_stmt last_stmt = mark_needed_names (widening);
  if (last_stmt)
    APPEND (*plans, (struct transform_plan){
                        .data = widening,
                        .stmt = last_stmt,
                        .remark = "operations on pairs of floats widened, so "
                                  "that the unused lanes are cleared once" });
}

static void
widen_chains (ir_editor editor, const struct function_context *,
              const struct plan_list *plans)
{
  const struct widening *widening = plans->at->data;
  ir_value *wide_values = POOL_NEW (ir_value, ir_get_name_limit ());
  FOR_EACH (struct gimple, stmt, widening->stmts)
    {
      struct ir_pair_info info = ir_describe_pair_operation (stmt);
      if (!widening->is_needed[ir_get_name_index (info.result)])
        continue;
      ir_value operands[IR_MAX_PAIR_OPERANDS] = {};
      ir_insert_before (editor, stmt);
      for (unsigned i = 0; i < info.operand_count; i++)
        {
          operands[i] = wide_values[ir_get_name_index (info.operands[i])];
          if (!operands[i])
            operands[i] = ir_emit_extended_pair (editor, info.operands[i]);
        }
      wide_values[ir_get_name_index (info.result)]
          = ir_widen_pair_operation (editor, stmt, operands);
    }
}

void
widen_float_pairs (void)
{
  static const struct transform transform = { .id = TRANSFORM_WIDEN,
                                              .is_applicable = is_applicable,
                                              .analyze = find_chains,
                                              .apply = widen_chains,
                                              .commit = COMMIT_NOTHING };
  run_standalone_transform (&transform, nullptr);
}
