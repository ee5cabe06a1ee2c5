/* Emitting computations.  New statements go to the current insertion point,
   in the order of the calls, and are folded where their operands allow.  */

#ifndef SROAGSA_IR_EDIT_EMIT_H
#define SROAGSA_IR_EDIT_EMIT_H

#include "ir/query/operation.h"

C_DECLS_BEGIN

/* Set the insertion point.  STMT is no PHI, and for ir_insert_after does not
   end its block.  An edge is split if necessary, and must not be abnormal.  */
void ir_insert_before (ir_editor editor, ir_stmt stmt);
void ir_insert_after (ir_editor editor, ir_stmt stmt);
void ir_insert_on_edge (ir_editor editor, ir_edge edge);
void ir_insert_at_entry (ir_editor editor);

/* A pointer A takes bytes to add, or a pointer into its object to subtract. */
ir_value ir_emit_binary (ir_editor editor, enum ir_operator op, ir_value a,
                         ir_value b);
ir_value ir_emit_value_copy (ir_editor editor, ir_value value);
/* VALUE is not zero, and fits the type of ir_get_bit_scan_type.  */
ir_value ir_emit_trailing_zero_count (ir_editor editor, ir_value value);
ir_value ir_emit_not (ir_editor editor, ir_value value);
ir_value ir_emit_select (ir_editor editor, ir_value condition,
                         ir_value if_true, ir_value if_false);

/* Extend or truncate between integers and pointers; between other types,
   which must have one size, keep the bits.  */
ir_value ir_emit_convert (ir_editor editor, ir_datatype type, ir_value value);

C_DECLS_END

#endif
