/* Modifying branches, blocks and PHIs.  */

#ifndef SROAGSA_IR_EDIT_CFG_H
#define SROAGSA_IR_EDIT_CFG_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* Set the insertion point of ir/edit/emit.h to just after BLOCK's labels.  */
void ir_insert_at_start (ir_editor editor, ir_block block);

/* Define PHI's name by a copy of VALUE at the insertion point instead.  */
void ir_replace_phi_by (ir_editor editor, ir_stmt phi, ir_value value);

/* Discard what GCC has recorded about the iteration count of HEADER's loop. */
void ir_reset_iteration_bounds (ir_editor editor, ir_block header);

/* The loop header OUTER has only PHIs and falls into the loop header INNER.
   Redirect the back edges of INNER, which are paths, to OUTER.  */
void ir_merge_headers (ir_editor editor, ir_block outer, ir_block inner);

/* The variables that BLOCK sets have no known value after BRANCH.  */
void ir_reset_debug_binds (ir_editor editor, ir_block block, ir_block branch);

/* Make BRANCH fall into JOIN, and delete the COUNT blocks BETWEEN them.  */
ir_edge ir_bypass_blocks (ir_editor editor, ir_block branch, ir_block join,
                          const ir_block *between, unsigned count);

/* Make GCC forget the range and the alignment of NAME.  */
void ir_reset_range (ir_editor editor, ir_value name);

/* Give the PHI that defines NAME its argument for EDGE.  */
void ir_set_phi_value (ir_editor editor, ir_value name, ir_edge edge,
                       ir_value value);

/* End the block at the insertion point with a branch, and give an edge of each
   arm to insert on.  The arms meet where the point was.  */
void ir_emit_branch (ir_editor editor, ir_value condition, ir_edge *if_true,
                     ir_edge *if_false);

ir_value ir_add_phi (ir_editor editor, ir_block block, ir_datatype type);
void ir_set_phi_input (ir_editor editor, ir_value phi, unsigned i,
                       ir_value value);

C_DECLS_END

#endif
