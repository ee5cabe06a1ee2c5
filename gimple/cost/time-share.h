/* The share of a function's run time that a part of it has, by GCC's estimate.
   A copy of a part with a small share costs compile time and gains
   nothing.  */

#ifndef SROAGSA_COST_TIME_SHARE_H
#define SROAGSA_COST_TIME_SHARE_H

#include "analysis/graph.h"

/* Return the statements that one call of the function of GRAPH executes in the
   loop of HEADER or, if that is null, in all.  */
double estimate_executed_stmts (const struct graph *graph,
                                const struct graph_block *header);

/* Return true if the loop of HEADER has too small a share to be copied.  */
bool is_minor_loop (const struct graph *graph,
                    const struct graph_block *header);

#endif
