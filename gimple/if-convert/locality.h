/* Loads that may miss the cache.  A load is scattered if its address is data,
   and may lie anywhere in a large object.  */

#ifndef SROAGSA_IF_CONVERT_LOCALITY_H
#define SROAGSA_IF_CONVERT_LOCALITY_H

#include "analysis/region.h"
#include "if-convert/loop-body.h"

/* A scattered load is likely to hit the cache while INDEX, as an unsigned
   number, stays at most LIMIT.  Each iteration computes INDEX.  */
struct scattered_index
{
  ir_value index;
  int64_t limit;
};

typedef LIST (struct scattered_index) scattered_index_list;

/* Append to INDICES those of the scattered loads for which an access of REGION
   would wait if it had selects; with IS_LOOP_CARRIED, for which any of its
   conditions waits.  Return false if such a load has no index.  */
bool find_scattered_indices (const struct region *region,
                             const struct loop_body *body,
                             bool is_loop_carried,
                             scattered_index_list *indices);

#endif
