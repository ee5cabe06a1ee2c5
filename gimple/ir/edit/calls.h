/* Modifying the call graph.  */

#ifndef SROAGSA_IR_EDIT_CALLS_H
#define SROAGSA_IR_EDIT_CALLS_H

#include "ir/query/calls.h"

C_DECLS_BEGIN

/* This changes no code, so it needs no editor.  */
void ir_set_mark (ir_function function, enum ir_mark mark);

/* From now on, make GCC take FUNCTION and its aliases for interposable.  This
   needs no editor either.  */
void ir_hide_body_from_callers (ir_function function);

/* Inline CALL and make a remark.  Other handles to calls die.  */
void ir_inline_call (ir_editor editor, ir_call call);

/* Turn on -fipa-cp-clone for FUNCTION.  */
void ir_enable_cloning (ir_editor editor, ir_function function);

/* Give those functions and their clones their own options back.  */
void ir_restore_cloning_options (void);

C_DECLS_END

#endif
