/* Warnings about the stores of a restructured loop.  */

#ifndef SROAGSA_EMIT_STORE_WARNINGS_H
#define SROAGSA_EMIT_STORE_WARNINGS_H

#include "ir/query/handles.h"

/* BLOCK is in a loop that gets another shape.  GCC may then unroll or
   vectorize it past the end of an array, and warn about copies of its stores
   that never run.  Suppress that.  */
void suppress_store_warnings (ir_editor editor, ir_block block);

#endif
