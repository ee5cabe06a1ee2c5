/* The objects of the escape analysis that the program zeroizes.  */

#ifndef SROAGSA_LEGALITY_SECRET_OBJECTS_H
#define SROAGSA_LEGALITY_SECRET_OBJECTS_H

#include "analysis/escape.h"

constexpr int64_t MIN_SECRET_BYTES = 16;

/* Whether FLOW writes something other than an SSA name to memory.  */
bool stores_constant (const struct ir_flow *flow);

/* Return a statement that may zeroize OBJECT of ANALYSIS, or null.  GCC would
   remove it if OBJECT were a local with no call between it and its end.  */
ir_stmt find_zeroizing_stmt (const struct escape_analysis *analysis,
                             const struct memory_object *object);

#endif
