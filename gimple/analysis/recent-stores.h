/* The stores that a load may have to wait for.  A processor forwards a value
   from a pending store only to a load that lies within it.  */

#ifndef SROAGSA_ANALYSIS_RECENT_STORES_H
#define SROAGSA_ANALYSIS_RECENT_STORES_H

#include "ir/query/statement.h"

/* Return the end of the machine access that starts at the bit BEGIN of REF,
   which is an operand of a statement of KIND.  GCC expands a copy or a fill to
   accesses of powers of two.  */
int64_t get_access_end (enum ir_stmt_kind kind, const struct ir_ref *ref,
                        int64_t begin);

/* STMT loads the bits BEGIN to END of REF, at most 16 bytes, at once.  Return
   a mask with bit I set if a store that often comes shortly before it begins
   or ends I bytes after BEGIN.  */
unsigned find_store_boundaries (ir_stmt stmt, const struct ir_ref *ref,
                                int64_t begin, int64_t end);

#endif
