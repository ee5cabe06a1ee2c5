/* Clearing a local for a run-time length.  */

#ifndef SROAGSA_EMIT_CLEAR_H
#define SROAGSA_EMIT_CLEAR_H

#include "legality/access.h"

/* Store zero in the first LENGTH bytes of the local that DESTINATION covers.
   LENGTH must not exceed its size.  */
void emit_clear (ir_editor editor, const struct access_proof *destination,
                 ir_value length);

#endif
