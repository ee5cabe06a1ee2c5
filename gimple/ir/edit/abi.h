/* Replacing the by-value operands of calls and returns.  */

#ifndef SROAGSA_IR_EDIT_ABI_H
#define SROAGSA_IR_EDIT_ABI_H

#include "ir/query/abi.h"
#include "ir/query/statement.h"

C_DECLS_BEGIN

/* Give STMT a new variable for its by-value operand SLOT, and return all bytes
   of that variable.  A call's result may be enlarged to whole registers.
   Update PASSING, which is the operand's, to how the new variable moves.  */
struct ir_ref ir_replace_by_value_operand (ir_editor editor, ir_stmt stmt,
                                           unsigned slot,
                                           struct ir_passing *passing);

/* Make CALL pass a new copy of its by-value argument in operand SLOT.  */
void ir_copy_argument (ir_editor editor, ir_stmt call, unsigned slot);

/* Make the function return right after the tail call CALL, whose result is an
   aggregate in registers, through a new variable.  */
void ir_return_directly (ir_editor editor, ir_stmt call);

/* Emit VALUE, which one register of an operand carries, as TYPE.  One of their
   types is that of the register, and the other is how it moves.  */
ir_value ir_emit_register_view (ir_editor editor, ir_datatype type,
                                ir_value value);

C_DECLS_END

#endif
