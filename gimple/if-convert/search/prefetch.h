/* Prefetching for a binary search whose branch becomes selects.  */

#ifndef SROAGSA_IF_CONVERT_SEARCH_PREFETCH_H
#define SROAGSA_IF_CONVERT_SEARCH_PREFETCH_H

#include "if-convert/conversion.h"

struct search_prefetch
{
  ir_block block;                /* Of the branch.  */
  struct dag_node *addresses[2]; /* Not yet live.  */
  int64_t element_bytes;
  ir_value condition; /* If not null, nothing is prefetched unless it holds. */
};

/* If the region of CONVERSION chooses which half of a range its loop searches,
   return prefetches of both next elements.  Else return null.  */
struct search_prefetch *build_search_prefetch (struct conversion *conversion);

/* Emit PREFETCH, once its addresses have been emitted with the selects.  */
void emit_search_prefetch (ir_editor editor,
                           const struct search_prefetch *prefetch);

#endif
