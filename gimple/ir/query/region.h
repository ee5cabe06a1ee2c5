/* Facts that decide whether blocks of a loop may be copied.  */

#ifndef SROAGSA_IR_QUERY_REGION_H
#define SROAGSA_IR_QUERY_REGION_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

bool ir_can_copy_block (ir_block block);

/* Whether a pragma applies to BLOCK's innermost loop.  */
bool ir_has_loop_pragma (ir_block block);

/* Whether BLOCK only calls __builtin_unreachable.  */
bool ir_is_unreachable_block (ir_block block);

/* Whether CALL has no side effect and expands to a few instructions.  */
bool ir_is_intrinsic_call (ir_stmt call);

C_DECLS_END

#endif
