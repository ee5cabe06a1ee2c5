/* Which register types can hold which bits.  */

#ifndef SROAGSA_LEGALITY_TYPE_H
#define SROAGSA_LEGALITY_TYPE_H

#include "ir/query/handles.h"

/* Return the type in which to load a value of TYPE that the source might not
   have loaded: those bytes may be uninitialized, or belong to another member
   of a union.  If TYPE has invalid bit patterns, as bool and enumerations do,
   that is the unsigned integer of its size.  */
ir_datatype get_load_type (ir_datatype type);

/* Return true if loading TYPE may change the bits, as it does for a float on
   x87.  GCC may reuse the changed value for another member of a union.  */
bool may_load_change_bits (ir_datatype type);

/* Return true if a select of TYPE passes on any SIZE bits unchanged.  */
bool is_selectable_type (ir_datatype type, int64_t size);

#endif
