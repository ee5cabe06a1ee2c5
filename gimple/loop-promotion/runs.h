/* Promoting members during a run of stores that no promoted loop contains.  */

#ifndef SROAGSA_LOOP_PROMOTION_RUNS_H
#define SROAGSA_LOOP_PROMOTION_RUNS_H

#include "driver/driver.h"

/* The fewest stores through a cursor that can pay for the tests.  */
constexpr unsigned MIN_RUN_STORES = 4;

/* Gives each run blocks of its own, without the barriers around it.  */
extern const struct transform run_isolation_transform;

/* Append to PLANS the promotions of runs.  IS_EXCLUDED marks, by ORDER, the
   blocks that other plans copy, and is updated.  */
void plan_runs (const struct function_context *context, bool *is_excluded,
                struct plan_list *plans);

#endif
