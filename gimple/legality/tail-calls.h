/* Keeping the tail calls of a function that may recurse.  */

#ifndef SROAGSA_LEGALITY_TAIL_CALLS_H
#define SROAGSA_LEGALITY_TAIL_CALLS_H

#include "analysis/object-set.h"

struct tail_calls
{
  /* The calls before which the buffer's live range must end.  */
  LIST (ir_stmt) calls;
  bool is_buffer_live; /* At one such call, so that it cannot end there.  */
};

/* Find the calls that may lead back to the current function, and that may come
   into tail position after the allocation of one of BLOCKS, which are heap
   objects of ANALYSIS.  */
struct tail_calls find_tail_calls (const struct escape_analysis *analysis,
                                   object_set blocks);

#endif
