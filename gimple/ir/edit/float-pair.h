/* Computing vectors of two floats in vectors of four.  */

#ifndef SROAGSA_IR_EDIT_FLOAT_PAIR_H
#define SROAGSA_IR_EDIT_FLOAT_PAIR_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* Emit PAIR with two more lanes of zero.  */
ir_value ir_emit_extended_pair (ir_editor editor, ir_value pair);

/* Replace STMT, which ir_describe_pair_operation accepts, by the same on the
   WIDE_OPERANDS.  Return the wide result; the old one becomes its lower half.
   The upper half is computed from those of the operands alone.  */
ir_value ir_widen_pair_operation (ir_editor editor, ir_stmt stmt,
                                  const ir_value *wide_operands);

C_DECLS_END

#endif
