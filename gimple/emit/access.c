/* Emitting the accesses to memory that legality/ has proven safe.

   A load never has a type with invalid bit patterns:

     copy = *p;               byte = MEM <unsigned char> [p + 1];
                              copy$flag = (_Bool) byte;  */

#include "emit/access.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/edit/statement.h"
#include "legality/type.h"
#include "support/host.h"

/* Return the reference of PROOF, and assert that it has PERMISSION for SIZE
   bits at OFFSET.  */

static const struct ir_ref *
get_checked_ref (const struct access_proof *proof,
                 enum access_permission permission, int64_t offset,
                 int64_t size)
{
  const struct ir_ref *ref = get_proven_ref (proof, permission);
  ASSERT (
      offset >= 0
      && (offset + size <= ref->size || (offset == 0 && ref->is_bit_field)));
  return ref;
}

ir_value
emit_load (ir_editor editor, const struct access_proof *source, int64_t offset,
           ir_datatype type)
{
  const struct ir_ref *ref = get_checked_ref (source, MAY_LOAD, offset,
                                              ir_describe_type (type).bits);
  return ir_emit_convert (
      editor, type,
      ir_emit_load (editor, ref, offset,
                    ref->is_bit_field ? type : get_load_type (type)));
}

void
emit_store (ir_editor editor, const struct access_proof *destination,
            int64_t offset, ir_value value)
{
  int64_t size = ir_describe_type (ir_get_type (value)).bits;
  ir_emit_store (editor,
                 get_checked_ref (destination, MAY_STORE, offset, size),
                 offset, value);
}

void
emit_copy (ir_editor editor, const struct access_proof *destination,
           int64_t destination_offset, const struct access_proof *source,
           int64_t source_offset, int64_t size, bool may_overlap)
{
  ir_emit_copy (
      editor,
      get_checked_ref (destination, MAY_STORE, destination_offset, size),
      destination_offset,
      get_checked_ref (source, MAY_LOAD, source_offset, size), source_offset,
      size, may_overlap);
}

void
emit_fill (ir_editor editor, const struct access_proof *destination,
           int64_t offset, int64_t size, ir_value byte)
{
  ir_emit_fill (editor, get_checked_ref (destination, MAY_STORE, offset, size),
                offset, size, byte);
}

ir_value
emit_indexed_load (ir_editor editor, const struct access_proof *source,
                   ir_value byte_offset, ir_datatype type)
{
  struct ir_ref ref = ir_emit_advance (
      editor, get_proven_ref (source, MAY_LOAD), byte_offset);
  ref.size = ir_describe_type (type).bits;
  return emit_load (editor, restrict_access_proof (source, &ref), 0, type);
}

void
redirect_loads (ir_editor editor, ir_stmt stmt, ir_decl decl, int64_t offset,
                const struct access_proof *source)
{
  ir_redirect (editor, stmt, decl, offset, get_proven_ref (source, MAY_LOAD));
}

const struct access_proof *
rebase_access (ir_editor editor, const struct access_proof *proof,
               const struct ir_ref *ref, ir_value pointer, int64_t offset)
{
  struct ir_ref rebased = ir_rebase (editor, ref, pointer, offset);
  return restrict_access_proof (proof, &rebased);
}

const struct access_proof *
create_temporary (ir_editor editor, ir_datatype type, int64_t size)
{
  struct ir_ref ref = ir_create_temporary (editor, type, size);
  return restrict_access_proof (
      prove_local_access (ref.decl, LOCAL_IS_PRIVATE), &ref);
}
