/* Which locals and heap blocks of the current function escape from it.

   The analysis is sensitive to fields and optimistic about branches: a block
   counts only when some value can lead to it.  That resolves the calls through
   a closure or a coroutine frame, and the tags that these test.  It is not
   sensitive to the order of stores.  */

#ifndef SROAGSA_ANALYSIS_ESCAPE_H
#define SROAGSA_ANALYSIS_ESCAPE_H

#include "analysis/activation.h"
#include "analysis/allocator-calls.h"

/* Analyze the current function; the result is in the pool.  Unless CAN_INLINE
   is null, also analyze the callees that it accepts, if they allocate or would
   let an object escape.  Return null if a size limit is exceeded, or if the
   function has abnormal edges.  */
const struct escape_analysis *analyze_escapes (inlining_rule *can_inline);

#endif
