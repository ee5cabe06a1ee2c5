/* Emitting copies of statements on paths that did not execute them.  */

#ifndef SROAGSA_IR_EDIT_SPECULATE_H
#define SROAGSA_IR_EDIT_SPECULATE_H

#include "ir/query/access.h"

C_DECLS_BEGIN

/* POINTER + BYTES, from which GCC can conclude nothing about POINTER.  */
ir_value ir_emit_wrapping_offset (ir_editor editor, ir_value pointer,
                                  ir_value bytes);

/* Emit STMT again, on OPERANDS in place of those of ir_describe_operation, and
   return the result: for a two-way branch, its condition, and for a store,
   null.  Nothing known about the old result carries over.  */
ir_value ir_emit_stmt_copy (ir_editor editor, ir_stmt stmt,
                            const ir_value *operands);

/* Pass the result of STMT, which fits a general register, through an empty
   asm.  STMT is a PHI, or an assignment or call that does not end its
   block.  */
void ir_hide_result (ir_editor editor, ir_stmt stmt);

/* Emit an empty volatile asm, which keeps GCC from executing its block
   unconditionally.  */
void ir_emit_speculation_barrier (ir_editor editor);

/* Does nothing in a language without that built-in function.  */
void ir_emit_prefetch (ir_editor editor, ir_value address);

/* Emit one access with the operands PARTS for the COUNT mergeable ACCESSES.
   Return the loaded value, or null.  */
ir_value ir_emit_merged_access (ir_editor editor, const ir_stmt *accesses,
                                unsigned count,
                                const struct ir_access_operands *parts);

/* Emit ACCESS with the operands PARTS if GUARD is true, and else the same
   access to dummy memory, without a branch.  A dummy load gives zero.  ACCESS
   has an addressable size of at most IR_DUMMY_BYTES.  */
ir_value ir_emit_masked_access (ir_editor editor, ir_stmt access,
                                const struct ir_access_operands *parts,
                                ir_value guard);

/* Make COMPARISON, an assignment to a one-byte bool, set a whole register.  */
void ir_zero_extend_result (ir_editor editor, ir_stmt comparison);

C_DECLS_END

#endif
