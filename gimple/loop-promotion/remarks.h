/* The remarks and dumps of loop promotion.  */

#ifndef SROAGSA_LOOP_PROMOTION_REMARKS_H
#define SROAGSA_LOOP_PROMOTION_REMARKS_H

#include "loop-promotion/model.h"

/* Return the text of the remark for PLAN, and store where it goes in *STMT. */
const char *format_promotion_remark (const struct promotion_plan *plan,
                                     ir_stmt *stmt);

/* Write the struct promotion_plan at DATA to the detailed dump.  */
void dump_promotion_plan (const void *data);
void dump_unprofitable_plan (const struct promotion_plan *plan);

/* Make a remark on REJECTION, if HEADER's loop in GRAPH has a store, and loads
   a member through a pointer that is defined before it.  */
void report_rejected_loop (const struct graph *graph,
                           const struct graph_block *header,
                           struct rejection rejection);

#endif
