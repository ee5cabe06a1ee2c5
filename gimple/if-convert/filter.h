/* Flattening the loops of filter iterators.  */

#ifndef SROAGSA_IF_CONVERT_FILTER_H
#define SROAGSA_IF_CONVERT_FILTER_H

#include "ir/query/handles.h"

void flatten_filter_loops (void);

/* Return true if BLOCK ends in the first branch of a predicate whose loop the
   last call of flatten_filter_loops has flattened.  */
bool is_filter_predicate (ir_block block);

#endif
