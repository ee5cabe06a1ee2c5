/* Whether GCC may be allowed to clone a function for a callback.  */

#ifndef SROAGSA_LEGALITY_CLONING_H
#define SROAGSA_LEGALITY_CLONING_H

#include "ir/query/calls.h"

/* Return true if that is safe for FUNCTION, which receives the callback in
   PARAMETER.  */
bool may_clone_for_callback (ir_function function, int parameter);

#endif
