/* Vectors of integers that fit an integer register.  */

#ifndef SROAGSA_IR_QUERY_INTEGER_PAIR_H
#define SROAGSA_IR_QUERY_INTEGER_PAIR_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* Whether a PHI defines NAME, a vector of two integers of half a word.  */
bool ir_is_integer_pair_phi (ir_value name);

/* Whether STMT loads or stores a vector with a reference that can take another
   type, or builds one from scalars.  */
bool ir_moves_whole_vector (ir_stmt stmt);

/* If STMT takes one integer lane of a vector, return its result; else null. */
ir_value ir_get_extracted_lane (ir_stmt stmt);

C_DECLS_END

#endif
