/* Emitting expression DAGs.  */

#include "if-convert/dag-emit.h"
#include "emit/speculation.h"
#include "ir/edit/emit.h"
#include "ir/edit/speculate.h"
#include "ir/query/value.h"

static ir_value
emit_node (ir_editor editor, const struct dag_node *node,
           const struct graph_block *position)
{
  ir_value inputs[MAX_NODE_INPUTS] = {};
  for (unsigned i = 0; i < node->input_count; i++)
    inputs[i] = node->inputs[i]->value;
  switch (node->kind)
    {
    case DAG_SPECULATED_STMT:
    case DAG_GUARDED_STMT:
      return emit_speculated_stmt (editor, node->proof, inputs, node->offsets);
    case DAG_ARITHMETIC:
      return emit_wrapping_binary (editor, node->op, node->type, inputs[0],
                                   inputs[1]);
    case DAG_CONVERT:
      return ir_emit_convert (editor, node->type, inputs[0]);
    case DAG_NOT:
      return ir_emit_not (editor, inputs[0]);
    case DAG_SELECT:
      return ir_emit_select (
          editor, inputs[0], inputs[1],
          ir_emit_convert (editor, ir_get_type (inputs[1]), inputs[2]));
    default:
      if (node->value)
        drop_assumed_range (editor, node->value, position);
      return node->value;
    }
}

void
emit_dag (ir_editor editor, struct expression_dag *dag,
          const struct graph_block *position)
{
  propagate_liveness (dag);
  FOR_EACH_LIVE_NODE (node, dag)
    node->value = emit_node (editor, node, position);
}

ir_value
emit_dag_tree (ir_editor editor, struct dag_node *node,
               const struct graph_block *position)
{
  for (unsigned i = 0; i < node->input_count; i++)
    emit_dag_tree (editor, node->inputs[i], position);
  node->value = emit_node (editor, node, position);
  return node->value;
}
