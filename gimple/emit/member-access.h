/* Emitting the load of a member before a loop, and its store after it.

   Both alias every type: the source's accesses to one member may have several
   alias types, and before the first of them its storage may have another.  */

#ifndef SROAGSA_EMIT_MEMBER_ACCESS_H
#define SROAGSA_EMIT_MEMBER_ACCESS_H

#include "legality/access.h"

/* The offset of the proof's reference is from OBJECT_ADDRESS.  */
ir_value emit_member_load (ir_editor editor, const struct access_proof *source,
                           ir_value object_address);
void emit_member_store (ir_editor editor,
                        const struct access_proof *destination,
                        ir_value object_address, ir_value value);

#endif
