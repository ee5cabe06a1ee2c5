/* Emitting the statements of a Hoare loop again, for other cursors.  */

#include "emit/replay.h"
#include "emit/speculation.h"
#include "ir/edit/emit.h"
#include "ir/edit/speculate.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"

void
set_replayed_value (struct replay *replay, ir_value name, ir_value value)
{
  APPEND (replay->names, (struct replayed_name){ name, value });
}

static ir_value
replay_stmt (struct replay *replay, ir_stmt stmt)
{
  struct ir_operation operation = ir_describe_operation (stmt);
  for (unsigned i = 0; i < operation.operand_count; i++)
    operation.operands[i] = replay_value (replay, operation.operands[i]);
  ir_value result
      = ir_emit_stmt_copy (replay->editor, stmt, operation.operands);
  if (operation.result)
    set_replayed_value (replay, operation.result, result);
  return result;
}

ir_value
replay_value (struct replay *replay, ir_value name)
{
  for (size_t i = replay->names.count; i-- > 0;)
    if (replay->names.at[i].name == name)
      return replay->names.at[i].value;
  ir_stmt definition = find_loop_definition (replay->proof->swap_path, name);
  if (definition)
    return replay_stmt (replay, definition);
  drop_assumed_range (replay->editor, name,
                      replay->proof->swap_path->header->idom);
  return name;
}

ir_value
replay_condition (struct replay *replay, struct edge_comparison condition)
{
  ir_value result = replay_stmt (replay, condition.comparison);
  return condition.outcome ? result : ir_emit_not (replay->editor, result);
}

void
replay_block (struct replay *replay, const struct graph_block *block)
{
  for (ir_stmt stmt = ir_get_first_stmt (block->ir); stmt;
       stmt = ir_get_next_stmt (stmt))
    {
      struct ir_operation operation = ir_describe_operation (stmt);
      if (operation.opcode == IR_OP_STORE
              ? !ir_is_clobber (stmt)
              : operation.result && operation.opcode != IR_OP_PHI)
        replay_stmt (replay, stmt);
    }
}

void
replay_edge (struct replay *replay, ir_edge edge)
{
  /* All PHIs read their arguments at once.  */
  struct replay before = *replay;
  for (ir_stmt phi = ir_get_first_stmt (ir_describe_edge (edge).dest);
       phi && ir_is_phi (phi); phi = ir_get_next_stmt (phi))
    set_replayed_value (
        replay, ir_get_phi_name (phi),
        replay_value (&before, ir_get_phi_argument (phi, edge)));
}
