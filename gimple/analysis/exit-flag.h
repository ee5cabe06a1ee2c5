/* Joins that leave their loop if a flag says so.  */

#ifndef SROAGSA_ANALYSIS_EXIT_FLAG_H
#define SROAGSA_ANALYSIS_EXIT_FLAG_H

#include "analysis/graph.h"

/* If JOIN ends by testing a PHI of its own, whose arguments are constants, to
   leave its loop or not, return that PHI; else null.  */
ir_stmt find_exit_flag (const struct graph_block *join);

/* Return true if EDGE, or the empty block that it enters, leads to a join
   whose exit flag then ends the loop.  */
bool sets_exit_flag (const struct graph_edge *edge);

/* EDGE enters the block of PHI, which has an exit flag.  Return true if PHI is
   used only on the side of that test that EDGE does not take.  */
bool is_unused_argument (const struct graph *graph, ir_stmt phi,
                         const struct graph_edge *edge);

#endif
