/* Moving vectors of two integers to integer registers.  */

#ifndef SROAGSA_IR_EDIT_INTEGER_PAIR_H
#define SROAGSA_IR_EDIT_INTEGER_PAIR_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* Make the vector NAME an integer of its size, in its definition and its uses.
   Those are PHIs, whose other names the caller retypes too, or statements that
   ir/query/integer-pair.h accepts.  */
void ir_retype_as_integer (ir_editor editor, ir_value name);

C_DECLS_END

#endif
