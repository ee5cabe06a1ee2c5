/* Emitting accesses to memory, to replacements and to vector lanes, at the
   insertion point of ir/edit/emit.h.  Offsets and sizes are in bits.  */

#ifndef SROAGSA_IR_EDIT_MEMORY_H
#define SROAGSA_IR_EDIT_MEMORY_H

#include "ir/query/statement.h"
#include "ir/query/value.h"

C_DECLS_BEGIN

/* These take whole bytes at OFFSET within a reference, and keep its alias type
   and no more than its alignment.  */
ir_value ir_emit_load (ir_editor editor, const struct ir_ref *from,
                       int64_t offset, ir_datatype type);
void ir_emit_store (ir_editor editor, const struct ir_ref *to, int64_t offset,
                    ir_value value);
void ir_emit_copy (ir_editor editor, const struct ir_ref *to,
                   int64_t to_offset, const struct ir_ref *from,
                   int64_t from_offset, int64_t size, bool may_overlap);
void ir_emit_fill (ir_editor editor, const struct ir_ref *to, int64_t offset,
                   int64_t size, ir_value byte);

/* Return REF, which is based on a pointer, with POINTER + OFFSET as its
   base.  */
struct ir_ref ir_rebase (ir_editor editor, const struct ir_ref *ref,
                         ir_value pointer, int64_t offset);

/* Plain bytes at a run-time distance of BYTES from REF.  */
struct ir_ref ir_emit_advance (ir_editor editor, const struct ir_ref *ref,
                               ir_value bytes);

/* Return a variable of TYPE that ir_commit turns into SSA names.  If WHOLE is
   not null, it represents the bits BEGIN to END of WHOLE in warnings and debug
   information.  IN_MEMORY keeps it out of SSA form.  */
ir_decl ir_create_replacement (ir_editor editor, ir_datatype type,
                               ir_decl whole, int64_t begin, int64_t end,
                               bool in_memory);
ir_value ir_emit_get (ir_editor editor, ir_decl replacement);
void ir_emit_set (ir_editor editor, ir_decl replacement, ir_value value);
void ir_emit_undefine (ir_editor editor, ir_decl replacement);

/* Initialize REPLACEMENT as CALL, a deferred initialization, does.  */
void ir_emit_deferred_init (ir_editor editor, ir_decl replacement,
                            ir_stmt call);

/* A new variable in memory; with no TYPE, SIZE plain bits.  */
struct ir_ref ir_create_temporary (ir_editor editor, ir_datatype type,
                                   int64_t size);

/* Read-only data laid out like DECL, with ENTRIES stored in order.  */
ir_decl ir_create_table (ir_editor editor, ir_decl decl,
                         const struct ir_table_entry *entries, size_t count);

struct ir_lookup_table
{
  uint16_t entries[UINT8_MAX + 1]; /* Their low ENTRY_BITS.  */
  uint8_t entry_bits;
  bool is_signed;
};

/* Load the entry of TABLE for the low byte of KEY from read-only data.  Equal
   tables of a unit share their storage.  */
ir_value ir_emit_lookup (ir_editor editor, const struct ir_lookup_table *table,
                         ir_value key);

/* Return a static array of 32-bit words, initially zero, that fills a cache
   line.  Its symbol is local, and starts with NAME.  */
ir_decl ir_create_static_words (ir_editor editor, const char *name);
/* Access word INDEX of such an ARRAY.  Each store is volatile.  */
ir_value ir_emit_word_load (ir_editor editor, ir_decl array, int index,
                            bool is_volatile);
void ir_emit_word_store (ir_editor editor, ir_decl array, int index,
                         ir_value value);

/* The lane or run of lanes of type TYPE at OFFSET.  */
ir_value ir_emit_extract (ir_editor editor, ir_value vector, int64_t offset,
                          ir_datatype type);
ir_value ir_emit_insert (ir_editor editor, ir_value vector, int64_t offset,
                         ir_value lane);
ir_value ir_emit_vector (ir_editor editor, ir_datatype type,
                         const ir_value *elements, int count);
ir_value ir_emit_byte_swap (ir_editor editor, ir_value value);

C_DECLS_END

#endif
