/* Combining the bits of values that may be undefined.

   GCC takes a whole word to be undefined if one part of it is.  So the
   operations that put several values into one word take a defined_value, which
   only this file creates.  */

#ifndef SROAGSA_EMIT_DEFINED_H
#define SROAGSA_EMIT_DEFINED_H

#include "ir/query/handles.h"

typedef struct defined_value_handle *defined_value;

/* Return VALUE with some definite value wherever an undefined one flows into
   it, now or once the replacements are in SSA form.  */
[[nodiscard]] defined_value emit_defined_value (ir_editor editor,
                                                ir_value value);

/* The same for a VALUE that is only moved as a whole.  It leaves the user's
   uninitialized variables alone, so that GCC still warns of them.  */
[[nodiscard]] ir_value define_temporaries (ir_editor editor, ir_value value);

ir_value unwrap_value (defined_value value);

/* Return WORD | FIELD << SHIFT.  Both are unsigned, and FIELD is no wider.  */
defined_value emit_bit_merge (ir_editor editor, defined_value word,
                              defined_value field, ir_value shift);

/* Return WORD with the bits from SHIFT on replaced by FIELD.  */
defined_value emit_bit_insert (ir_editor editor, defined_value word,
                               defined_value field, ir_value shift);

/* Convert VALUE as ir_emit_convert does.  */
defined_value emit_defined_conversion (ir_editor editor, ir_datatype type,
                                       defined_value value);

/* For the driver: complete the first two functions, in up-to-date SSA form. */
void define_pending_values (ir_editor editor);

#endif
