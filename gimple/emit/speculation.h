/* Emitting statements without the branches that guarded them.  */

#ifndef SROAGSA_EMIT_SPECULATION_H
#define SROAGSA_EMIT_SPECULATION_H

#include "analysis/graph.h"
#include "ir/query/operation.h"
#include "legality/speculation.h"

/* Emit the statement of PROOF and return its result, or null for a store.

   If it is unconditional, INPUTS replace its operands.  Otherwise they replace
   the mergeable operands that it has, in order, and OFFSETS the offsets of its
   two pointers.  If it is masked, one more input is its guard.  */
ir_value emit_speculated_stmt (ir_editor editor,
                               const struct speculation_proof *proof,
                               const ir_value *inputs, const int64_t *offsets);

/* Call this before VALUE gets a use on a path that had none.  If all its uses
   follow an assumption, GCC may have recorded that as its range everywhere.
   POSITION is null, or a block whose end always precedes the new use.  */
void drop_assumed_range (ir_editor editor, ir_value value,
                         const struct graph_block *position);

/* Emit A OP B in TYPE, an integer or pointer type, such that it wraps.  */
ir_value emit_wrapping_binary (ir_editor editor, enum ir_operator op,
                               ir_datatype type, ir_value a, ir_value b);

#endif
