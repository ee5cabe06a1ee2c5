/* Building control flow.  A path is an edge that is the only successor of its
   source block.  It remains the same edge as blocks are added before it.  */

#ifndef SROAGSA_IR_EDIT_PATH_H
#define SROAGSA_IR_EDIT_PATH_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* Add a block on EDGE, and return the path from it.  */
ir_edge ir_split_edge (ir_editor editor, ir_edge edge);

/* Make the COUNT EDGES, which have one destination, meet in a new block with
   the same PHIs.  Return the path from it.  */
ir_edge ir_join_edges (ir_editor editor, const ir_edge *edges, unsigned count);

/* Set the insertion point to the end of the source of PATH.  */
void ir_insert_on_path (ir_editor editor, ir_edge path);

/* Add an empty block to PATH, as its source, and return it.  */
ir_block ir_start_block_on_path (ir_editor editor, ir_edge path);

/* Add a branch to PATH, and return a new path to DEST that control takes if
   CONDITION is true, which it is with PROBABILITY.  */
ir_edge ir_add_side_exit (ir_editor editor, ir_edge path, ir_value condition,
                          ir_block dest, double probability);

/* Add a block to PATH that runs only if CONDITION is true, which it is with
   PROBABILITY, and set the insertion point to it.  */
void ir_insert_if (ir_editor editor, ir_edge path, ir_value condition,
                   double probability);

/* Give the PHIs of the destination of EDGE the arguments that SOURCE gives to
   those of its own, which correspond to them in order.  */
void ir_copy_phi_arguments (ir_editor editor, ir_edge edge, ir_edge source);

/* Make PATH lead to DEST, whose PHIs correspond likewise.  If its old
   destination has none, the caller sets their arguments, except for that of
   memory.  */
void ir_redirect_path (ir_editor editor, ir_edge path, ir_block dest);

/* EDGE leaves a two-way branch.  Have it taken exactly if CONDITION is true,
   or tell GCC that it is taken with PROBABILITY.  */
void ir_set_edge_condition (ir_editor editor, ir_edge edge,
                            ir_value condition);
void ir_set_branch_probability (ir_editor editor, ir_edge edge,
                                double probability);

/* Delete the two-way branch of which KEPT_EDGE is an edge, and its other edge.
   KEPT_EDGE becomes a path.  */
void ir_remove_branch (ir_editor editor, ir_edge kept_edge);

/* Multiply the execution count of BLOCK by FACTOR.  */
void ir_scale_profile (ir_editor editor, ir_block block, double factor);

/* Return a variable called NAME for ir_emit_get and ir_emit_set.  */
ir_decl ir_create_register (ir_editor editor, ir_datatype type,
                            const char *name);

C_DECLS_END

#endif
