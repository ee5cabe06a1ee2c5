/* Choosing the members to promote in one loop, and their tests.  */

#ifndef SROAGSA_LOOP_PROMOTION_PLAN_H
#define SROAGSA_LOOP_PROMOTION_PLAN_H

#include "loop-promotion/model.h"

/* Return a legal and profitable plan for HEADER's loop; or null, with the
   cause in REJECTION.  */
struct promotion_plan *plan_promotion (const struct function_context *context,
                                       struct graph_block *header,
                                       struct rejection *rejection);

/* Likewise for the straight REGION, with no cause.  */
struct promotion_plan *
plan_straight_promotion (const struct function_context *context,
                         const struct loop_region *region);

#endif
