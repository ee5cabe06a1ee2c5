/* Replacing calls of the allocators by stack buffers.  */

#ifndef SROAGSA_IR_EDIT_ALLOCATION_H
#define SROAGSA_IR_EDIT_ALLOCATION_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* Let every pointer point anywhere.  GCC folds a comparison with the address
   of a variable that is not in a points-to set.  */
void ir_forget_points_to_sets (ir_editor editor);

/* Return a new local of SIZE bytes that may hold objects of any type.  It has
   the source location of ALLOCATION.  */
ir_decl ir_create_buffer (ir_editor editor, ir_stmt allocation, int64_t size,
                          int64_t alignment);

/* Keep GCC from deleting allocations, until the second call.  */
void ir_disable_allocation_dce (void);
void ir_restore_allocation_dce (void);

/* Give the function a canary if a buffer is still in memory at expansion.  */
void ir_protect_buffers (ir_editor editor);

/* Remove CALL.  Its result, if it has one, becomes RESULT.  Return an edge
   that is taken where CALL was.  */
ir_edge ir_remove_call (ir_editor editor, ir_stmt call, ir_value result);

/* Skip CALL if CONDITION, which was emitted just before it, is true.  Its
   result, if it has one, is then RESULT.  Return an edge of that path.  */
ir_edge ir_skip_call_if (ir_editor editor, ir_stmt call, ir_value condition,
                         ir_value result);

/* Emit a memset of the first LENGTH bytes of BUFFER to zero.  */
void ir_emit_clear (ir_editor editor, ir_decl buffer, ir_value length);

/* Emit a call of strnlen.  */
ir_value ir_emit_string_length (ir_editor editor, ir_value string,
                                ir_value limit);

/* Emit a memcpy of SIZE bytes from the address SOURCE to BLOCK, and return the
   call.  */
ir_stmt ir_emit_block_copy (ir_editor editor, ir_value block, ir_value source,
                            ir_value size);

/* Emit a store of a null character LENGTH bytes after the address STRING.  */
void ir_emit_terminator (ir_editor editor, ir_value string, ir_value length);

/* If STMT is a call that returns an argument, as strcpy does, make the uses of
   its result use that argument.  */
void ir_forward_returned_argument (ir_editor editor, ir_stmt stmt);

/* Make VALUE the argument INDEX of CALL.  */
void ir_set_argument (ir_editor editor, ir_stmt call, unsigned index,
                      ir_value value);

/* Pass the argument INDEX of CALL through an empty asm.  */
void ir_hide_argument (ir_editor editor, ir_stmt call, unsigned index);

/* Record that no callee can access LOCAL.  */
void ir_mark_private_local (ir_decl local);

/* End the lifetime of the local DECL at the insertion point.  */
void ir_emit_storage_end (ir_editor editor, ir_decl decl);

/* Likewise, until the second call.  */
void ir_emit_temporary_clobber (ir_editor editor, ir_decl decl);
void ir_remove_temporary_clobbers (void);

/* Suppress the warnings about the bounds of what STMT accesses.  */
void ir_suppress_bounds_warnings (ir_editor editor, ir_stmt stmt);

C_DECLS_END

#endif
