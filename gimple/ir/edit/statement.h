/* Modifying existing statements and variables.  */

#ifndef SROAGSA_IR_EDIT_STATEMENT_H
#define SROAGSA_IR_EDIT_STATEMENT_H

#include "ir/query/operation.h"
#include "ir/query/statement.h"

C_DECLS_BEGIN

void ir_remove_stmt (ir_editor editor, ir_stmt stmt);

/* Make STMT, which may be a PHI, give VALUE and do nothing else.  */
void ir_replace_by_value (ir_editor editor, ir_stmt stmt, ir_value value);

/* In STMT, put SOURCE wherever the bits from OFFSET on of DECL are named.  */
void ir_redirect (ir_editor editor, ir_stmt stmt, ir_decl decl, int64_t offset,
                  const struct ir_ref *source);

/* Insert an unused computation of LOCAL's address before STMT.  */
void ir_reference_variable (ir_editor editor, ir_decl local, ir_stmt stmt);

void ir_reset_points_to (ir_editor editor, ir_value pointer);

/* DECL's memory will not be up to date, so debug statements must not read
   it.  */
void ir_mark_stale (ir_editor editor, ir_decl decl);

/* Like ir_mark_stale, for debug statements that take DECL's address.  */
void ir_mark_address_stale (ir_editor editor, ir_decl decl);

/* GCC tells debuggers only of replacements within this many bits of their
   variable.  */
#define IR_TRACKED_BITS 256

/* Omit DECL from debug information, because its value would be wrong.  */
void ir_hide_from_debugger (ir_editor editor, ir_decl decl);

/* Give no warning that VARIABLE, or a replacement that is later created
   for it, may be uninitialized.  */
void ir_allow_undefined (ir_editor editor, ir_decl variable);

/* Keep GCC's own scalar replacement, if it runs next, away from DECL.  */
void ir_disable_gcc_sra (ir_editor editor, ir_decl decl);

/* The condition of the select STMT, as a bool.  */
ir_value ir_emit_condition_of (ir_editor editor, ir_stmt stmt);

/* Turn the assignment STMT into a copy of VALUE.  */
void ir_make_copy_of (ir_editor editor, ir_stmt stmt, ir_value value);

/* Emit the assignment COMPARISON again, and return the new result.  */
ir_value ir_emit_comparison_copy (ir_editor editor, ir_stmt comparison);

/* Give the select STMT other OPERANDS.  */
void ir_set_select (ir_editor editor, ir_stmt stmt, struct ir_select operands);

/* Swap the operands of the comparison of SELECT, and keep its meaning.  The
   expander would undo that for a constant, which so gets a register.  */
void ir_swap_comparison (ir_editor editor, ir_stmt select);

/* Keep the expander from folding STMT into the one use of its result.  */
void ir_pin_result (ir_editor editor, ir_stmt stmt);

/* Replace each use of NAME in STMT, which may be a PHI, by VALUE.  */
void ir_replace_use (ir_editor editor, ir_stmt stmt, ir_value name,
                     ir_value value);

/* Replace NAME by VALUE in every statement outside the COUNT BLOCKS, debug
   statements included.  */
void ir_replace_outside_uses (ir_editor editor, ir_value name,
                              const ir_block *blocks, size_t count,
                              ir_value value);

/* Make LOAD read raw bytes, as memcpy does: it aliases any type, and
   ir_describe_stmt reports it as untyped.  */
void ir_make_load_untyped (ir_editor editor, ir_stmt load);

void ir_suppress_uninitialized_load (ir_editor editor, ir_stmt load);

C_DECLS_END

#endif
