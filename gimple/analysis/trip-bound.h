/* A bound on the iterations of a loop region, from one of its exit tests.  */

#ifndef SROAGSA_ANALYSIS_TRIP_BOUND_H
#define SROAGSA_ANALYSIS_TRIP_BOUND_H

#include "analysis/evolution.h"

/* Each iteration moves a counter by STRIDE towards an invariant LIMIT, which
   is DISTANCE away in the first one.  The back edge is then taken at most
   DISTANCE / STRIDE times, rounded up, under the two conditions below.  */
struct trip_bound
{
  const struct region_exit *exit;
  const struct linear_form *distance, *limit;
  int64_t stride; /* A power of two.  */
  bool is_decreasing, is_signed;
  /* The test is for equality, so STRIDE must divide DISTANCE.  */
  bool requires_multiple;
  /* The counter may pass LIMIT in a type that is as wide as an address, so
     LIMIT must be at least STRIDE from the end of that type.  */
  bool requires_headroom;
};

/* Return the bound from the likeliest exit of REGION that has one, or null. */
const struct trip_bound *find_trip_bound (const struct loop_region *region,
                                          struct evolution *evolution);

#endif
