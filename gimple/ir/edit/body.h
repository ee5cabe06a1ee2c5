/* Specializing the current function's body for values that are known.  */

#ifndef SROAGSA_IR_EDIT_BODY_H
#define SROAGSA_IR_EDIT_BODY_H

#include "ir/query/calls.h"

C_DECLS_BEGIN

/* Make the branch or switch at the source of EDGE always take EDGE.  */
void ir_force_edge (ir_editor editor, ir_edge edge);

void ir_set_callee (ir_editor editor, ir_stmt call, ir_function callee);

/* Call METHOD instead of making the virtual CALL if VPTR is the address of the
   byte OFFSET of VTABLE.  */
void ir_add_direct_call (ir_editor editor, ir_stmt call, ir_function method,
                         ir_value vptr, ir_decl vtable, int64_t offset);

/* Make the memory operands of STMT that dereference POINTER use the address
   OFFSET bytes into LOCAL instead.  */
void ir_bind_pointer (ir_editor editor, ir_stmt stmt, ir_value pointer,
                      ir_decl local, int64_t offset);

/* Inline the COUNT direct CALLS, before GCC's interprocedural passes.  */
void ir_inline_bodies (ir_editor editor, const ir_stmt *calls, size_t count);

/* Before GCC's interprocedural passes, bring the function's call graph edges
   and size estimates up to date.  */
void ir_update_call_graph (ir_editor editor);

/* These run passes of GCC, and must be called in this order.  The first also
   recomputes the points-to sets.  */
void ir_propagate_values (ir_editor editor);
void ir_run_dse (ir_editor editor);
void ir_run_dce (ir_editor editor);

C_DECLS_END

#endif
