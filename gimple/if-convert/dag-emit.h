/* Emitting expression DAGs, at the insertion point.  */

#ifndef SROAGSA_IF_CONVERT_DAG_EMIT_H
#define SROAGSA_IF_CONVERT_DAG_EMIT_H

#include "analysis/graph.h"
#include "if-convert/dag.h"

/* Emit the live nodes.  POSITION is as for drop_assumed_range.  */
void emit_dag (ir_editor editor, struct expression_dag *dag,
               const struct graph_block *position);

/* Emit NODE, and its inputs once for each use.  Return its value.  */
ir_value emit_dag_tree (ir_editor editor, struct dag_node *node,
                        const struct graph_block *position);

#endif
