/* The points at which an exception leaves the current function.  */

#ifndef SROAGSA_IR_EDIT_UNWINDING_H
#define SROAGSA_IR_EDIT_UNWINDING_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* Call VISIT for each resx that passes an exception on to the caller, and for
   each call that may throw.  If it returns true, insert a statement before
   that one which reads all global and escaped memory, and generates no
   code.  */
void ir_add_unwinding_reads (bool (*visit) (void *data, ir_stmt exit),
                             void *data);

/* Remove those statements.  */
void ir_remove_unwinding_reads (void);

/* Insert a memory barrier before each const call that may throw.  */
void ir_add_const_call_barriers (void);

C_DECLS_END

#endif
