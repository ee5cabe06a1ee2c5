/* Emitting accesses to memory.  Each asserts that its proof permits it and
   covers it.  Offsets and sizes are in bits, from the start of the proof's
   reference, whose alias type and alignment the access keeps.  */

#ifndef SROAGSA_EMIT_ACCESS_H
#define SROAGSA_EMIT_ACCESS_H

#include "legality/access.h"

/* The result is a valid value of TYPE whatever the memory holds.  A bit-field
   is loaded whole, with its own type.  */
ir_value emit_load (ir_editor editor, const struct access_proof *source,
                    int64_t offset, ir_datatype type);
void emit_store (ir_editor editor, const struct access_proof *destination,
                 int64_t offset, ir_value value);
void emit_copy (ir_editor editor, const struct access_proof *destination,
                int64_t destination_offset, const struct access_proof *source,
                int64_t source_offset, int64_t size, bool may_overlap);
void emit_fill (ir_editor editor, const struct access_proof *destination,
                int64_t offset, int64_t size, ir_value byte);

/* Load TYPE at a run-time distance of BYTE_OFFSET within SOURCE, which has a
   run-time length.  */
ir_value emit_indexed_load (ir_editor editor,
                            const struct access_proof *source,
                            ir_value byte_offset, ir_datatype type);

/* Make STMT read SOURCE wherever it names the bits from OFFSET on of DECL.  */
void redirect_loads (ir_editor editor, ir_stmt stmt, ir_decl decl,
                     int64_t offset, const struct access_proof *source);

/* Return PROOF for REF with POINTER + OFFSET in place of REF's pointer.  */
const struct access_proof *rebase_access (ir_editor editor,
                                          const struct access_proof *proof,
                                          const struct ir_ref *ref,
                                          ir_value pointer, int64_t offset);

/* Create a private variable of TYPE; with no TYPE, of SIZE plain bits.  */
const struct access_proof *create_temporary (ir_editor editor,
                                             ir_datatype type, int64_t size);

#endif
