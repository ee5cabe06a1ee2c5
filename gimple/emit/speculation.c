/* Emitting statements without the branches that guarded them.  */

#include "emit/speculation.h"
#include "ir/edit/cfg.h"
#include "ir/edit/emit.h"
#include "ir/edit/speculate.h"
#include "ir/query/alias.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"

#include "legality/speculation.h"
#include <sys/param.h>

constexpr int MAX_HOISTED_DEPTH = 8;
constexpr unsigned MAX_USES = 32;

/* Return true if VALUE has a use in POSITION or a dominator of it, of a kind
   that GCC does not hoist.  Its range must hold there.  */

static bool
has_earlier_use (ir_value value, const struct graph_block *position)
{
  ir_stmt uses[MAX_USES];
  unsigned count = ir_get_uses (value, uses, MAX_USES);
  for (unsigned i = 0; i < MIN (count, MAX_USES); i++)
    {
      struct ir_operation operation = ir_describe_operation (uses[i]);
      bool is_fixed = operation.opcode >= IR_OP_LOAD
                          ? ir_may_write_memory (uses[i])
                          : !operation.result;
      for (auto block = position; is_fixed && block; block = block->idom)
        if (block->ir == ir_get_block (uses[i]))
          return true;
    }
  return false;
}

/* GCC may have hoisted the definition of VALUE above the assumption, so the
   ranges of its operands, up to DEPTH levels, are dropped too.  */

static void
drop_ranges (ir_editor editor, ir_value value,
             const struct graph_block *position, int depth)
{
  if (!ir_get_name_index (value) || has_earlier_use (value, position))
    return;
  ir_reset_range (editor, value);
  ir_stmt definition = ir_get_definition (value);
  if (!definition || !depth)
    return;
  struct ir_operation operation = ir_describe_operation (definition);
  for (unsigned i = 0;
       operation.opcode < IR_OP_LOAD && i < operation.operand_count; i++)
    drop_ranges (editor, operation.operands[i], position, depth - 1);
}

void
drop_assumed_range (ir_editor editor, ir_value value,
                    const struct graph_block *position)
{
  drop_ranges (editor, value, position, MAX_HOISTED_DEPTH);
}

ir_value
emit_speculated_stmt (ir_editor editor, const struct speculation_proof *proof,
                      const ir_value *inputs, const int64_t *offsets)
{
  struct proven_stmts proven = get_proven_stmts (proof);
  ir_stmt stmt = proven.stmts[0];
  if (proven.kind == SPECULATION_MERGED && ir_get_float_addend (stmt))
    return ir_emit_binary (editor, IR_ADD, inputs[0], inputs[1]);
  if (proven.kind == SPECULATION_UNCONDITIONAL
      || proven.kind == SPECULATION_NEUTRALIZED
      || is_mergeable_operation (stmt))
    return ir_emit_stmt_copy (editor, stmt, inputs);

  struct ir_access_operands operands = get_mergeable_operands (stmt);
  memcpy (operands.offsets, offsets, sizeof operands.offsets);
  for (unsigned i = 0; i < IR_ACCESS_OPERAND_COUNT; i++)
    if (operands.parts[i])
      operands.parts[i] = *inputs++;
  return proven.kind == SPECULATION_MASKED
             ? ir_emit_masked_access (editor, stmt, &operands, *inputs)
             : ir_emit_merged_access (editor, proven.stmts, proven.count,
                                      &operands);
}

ir_value
emit_wrapping_binary (ir_editor editor, enum ir_operator op, ir_datatype type,
                      ir_value a, ir_value b)
{
  if (op != IR_ADD && op != IR_SUBTRACT && op != IR_MULTIPLY)
    return ir_emit_binary (editor, op, a, b);
  if (op == IR_ADD && ir_describe_type (type).kind == IR_POINTER)
    return ir_emit_convert (editor, type,
                            ir_emit_wrapping_offset (editor, a, b));
  ir_datatype wrapping_type = ir_get_wrapping_type (type);
  a = ir_emit_convert (editor, wrapping_type, a);
  b = ir_emit_convert (editor, wrapping_type, b);
  return ir_emit_convert (editor, type, ir_emit_binary (editor, op, a, b));
}
