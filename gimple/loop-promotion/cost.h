/* The cost model of loop promotion.  Its unit is an instruction in each
   iteration of the loop.  */

#ifndef SROAGSA_LOOP_PROMOTION_COST_H
#define SROAGSA_LOOP_PROMOTION_COST_H

#include "loop-promotion/model.h"

/* Return what a register saves on the loads of MEMBER.  */
double estimate_load_saving (const struct member_table *table,
                             const struct member *member);

/* Return what PLAN would save by deferring the stores to MEMBER.  */
double estimate_store_saving (const struct promotion_plan *plan,
                              const struct member *member);

/* Return true if the stores of REGION limit its speed.  */
bool is_bound_by_stores (const struct loop_region *region);

/* Return what PLAN saves on those of MEMBERS that it promotes, less the cost
   of their tests.  */
double estimate_net_saving (const struct promotion_plan *plan,
                            member_set members);

/* Return how many members fit in registers beside the values of REGION.  */
int get_member_limit (const struct loop_region *region);

/* Return the statements that PLAN adds to the function.  */
size_t estimate_growth (const struct promotion_plan *plan);

/* Of the original.  */
double estimate_iteration_cost (const struct loop_region *region);

bool is_promotion_profitable (const struct promotion_plan *plan);

/* Return the fewest iterations that pay for the tests of the profitable PLAN.
 */
int64_t get_min_trip_count (const struct promotion_plan *plan);

#endif
