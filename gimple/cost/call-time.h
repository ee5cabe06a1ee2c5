/* The time of a call with all its callees in the unit, by GCC's estimates.
   These exist only until GCC's interprocedural passes end.  */

#ifndef SROAGSA_COST_CALL_TIME_H
#define SROAGSA_COST_CALL_TIME_H

#include "analysis/graph.h"

/* Return the instructions that one call of the current function, which has
   GRAPH, executes in the loop of HEADER or, if that is null, in all.  */
double estimate_time_with_callees (const struct graph *graph,
                                   const struct graph_block *header);

/* Discard the cached times.  This must follow each pass that uses them.  */
void reset_call_times (void);

#endif
