/* Keeping the stores of cleanups and those that precede an exception.  */

#ifndef SROAGSA_EMIT_UNWINDING_H
#define SROAGSA_EMIT_UNWINDING_H

#include "ir/query/handles.h"

/* These must enclose each pass of GCC that deletes, sinks or merges stores. */
void add_unwinding_reads (void);
void remove_unwinding_reads (void);

/* Run GCC's value numbering and its removal of dead stores and dead code.  */
void run_scalar_cleanups (ir_editor editor);

#endif
