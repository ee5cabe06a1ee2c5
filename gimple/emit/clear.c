/* Clearing a local for a run-time length.  */

#include "emit/clear.h"
#include "emit/access.h"
#include "ir/edit/allocation.h"
#include "ir/query/value.h"

void
emit_clear (ir_editor editor, const struct access_proof *destination,
            ir_value length)
{
  int64_t size;
  if (!ir_get_integer_value (length, &size))
    ir_emit_clear (editor, get_proven_ref (destination, MAY_STORE)->decl,
                   length);
  else if (size > 0)
    emit_fill (editor, destination, 0, size * 8,
               ir_build_zero (ir_get_unsigned_type (8)));
}
