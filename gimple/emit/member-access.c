/* Emitting accesses to members that legality/ has proven safe.  */

#include "emit/member-access.h"
#include "emit/access.h"
#include "ir/edit/region.h"

ir_value
emit_member_load (ir_editor editor, const struct access_proof *source,
                  ir_value object_address)
{
  struct ir_ref ref = ir_build_untyped_ref (
      editor, get_proven_ref (source, MAY_LOAD), object_address);
  return emit_load (editor, restrict_access_proof (source, &ref), 0, ref.type);
}

void
emit_member_store (ir_editor editor, const struct access_proof *destination,
                   ir_value object_address, ir_value value)
{
  struct ir_ref ref = ir_build_untyped_ref (
      editor, get_proven_ref (destination, MAY_STORE), object_address);
  emit_store (editor, restrict_access_proof (destination, &ref), 0, value);
}
