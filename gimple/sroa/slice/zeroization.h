/* Recognizing memory that the program zeroizes.  */

#ifndef SROAGSA_SROA_SLICE_ZEROIZATION_H
#define SROAGSA_SROA_SLICE_ZEROIZATION_H

#include "sroa/slice/model.h"

/* If VARIABLE, one of SCAN's, may be zeroized after the function itself has
   read it, set its rejection.  Return true if it has a rejection.  */
bool reject_if_zeroized (const struct scan *scan, struct variable *variable);

/* Return true if VARIABLE, one of SCAN's, may be zeroized after a callee has
   read it.  */
bool is_zeroized_after_call (const struct scan *scan,
                             const struct variable *variable);

/* Return true if a statement that does not reference VARIABLE may get its
   address from the current function, rather than from a callee's state.  */
bool is_address_copied (const struct variable *variable);

enum zeroization_kind : uint8_t
{
  NEVER_ZEROIZES,
  MAY_ZEROIZE, /* It has an unknown callee, an asm or a volatile store.  */
  ZEROIZES_DIRECTLY
};

/* Return whether the current function, with PROPERTIES, zeroizes its caller's
   memory.  */
enum zeroization_kind
classify_function (const struct ir_function_properties *properties);

#endif
