/* The plan for promoting the members of one loop.  */

#ifndef SROAGSA_LOOP_PROMOTION_MODEL_H
#define SROAGSA_LOOP_PROMOTION_MODEL_H

#include "analysis/trip-bound.h"
#include "legality/member-loads.h"
#include "legality/overlap-tests.h"
#include "legality/write-backs.h"

struct promotion_plan
{
  const struct loop_region *region;
  LIST (struct graph_block *) other_blocks; /* Of its loop.  */
  const struct member_table *table;
  struct member_loads loads;
  struct write_backs write_backs;

  member_set promoted; /* Loaded once, before the copy of the region.  */
  /* The promoted members that are stored when the copy is left.  The stores to
     the others stay where they are.  */
  member_set deferred;
  struct overlap_tests tests;
  struct evolution *evolution;         /* For PROMOTED.  */
  const struct trip_bound *trip_bound; /* Null if no test needs one.  */
};

static inline bool
has_barrier (const struct loop_region *region)
{
  FOR_EACH (const struct region_exit, exit, region->exits)
    if (exit->is_side_exit)
      return true;
  return false;
}

/* Return true if PLAN's copy may be left for the middle of the original.  */

static inline bool
has_side_exits (const struct promotion_plan *plan)
{
  FOR_EACH (const struct overlap_test, test, plan->tests)
    if (test->access)
      return true;
  return has_barrier (plan->region);
}

#endif
