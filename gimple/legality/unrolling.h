/* Whether GCC's unroller may be asked to unroll loops.  */

#ifndef SROAGSA_LEGALITY_UNROLLING_H
#define SROAGSA_LEGALITY_UNROLLING_H

#include "ir/query/variable.h"

/* Return true for a function with PROPERTIES in which that is safe.  */
bool may_unroll_loops (const struct ir_function_properties *properties);

#endif
