/* Planning and connecting the versions of a search loop.  */

#ifndef SROAGSA_IF_CONVERT_SEARCH_VERSION_H
#define SROAGSA_IF_CONVERT_SEARCH_VERSION_H

#include "if-convert/loop-copy.h"
#include "if-convert/search/bounds.h"
#include "if-convert/search/prefetch.h"

struct search_loop
{
  struct versioned_loop base;
  struct search_bounds bounds;
  int64_t element_bytes;
  /* Selects run only for this many elements or fewer; 0 is no limit.  */
  int64_t max_length;
  struct search_prefetch *prefetch; /* Null if the range is always small.  */
};

/* Return the plan for the search in BODY whose step is CONVERSION, in the
   pool.  IS_BINARY says that it halves a range.  */
struct search_loop *plan_search_loop (const struct loop_body *body,
                                      struct conversion *conversion,
                                      bool is_binary);

/* The value of CONNECT for a search loop.  */
void connect_search_loop (ir_editor editor, const struct versioned_loop *base);

#endif
