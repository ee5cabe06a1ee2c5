/* The branches that if-conversion considers, each with its strategy.  */

#ifndef SROAGSA_IF_CONVERT_CANDIDATES_H
#define SROAGSA_IF_CONVERT_CANDIDATES_H

#include "if-convert/strategy.h"

struct candidate
{
  const struct graph_block *branch;
  struct conversion *conversion;  /* Null if that is not legal.  */
  const struct loop_traits *loop; /* May be null.  */
  struct strategy strategy;
};

struct candidate_list
{
  struct candidate **at;
  size_t count;
};

/* A cheap test that the next function may find anything.  */
bool may_have_candidates (void);

/* Return the candidates in reverse postorder; if FILTER is not null, those
   with a two-way branch for which it holds.  Outer regions are tried first, so
   the regions of those whose strategy is not STRATEGY_BRANCH are disjoint.  */
struct candidate_list find_candidates (const struct function_context *context,
                                       bool (*filter) (ir_block));

/* Return true if the loop of CANDIDATES keeps more branches on data than their
   conversion removes.  A processor may predict these from the outcomes of the
   others, which a sample cannot tell.  */
bool keeps_most_branches (struct candidate_list candidates);

void report_kept_branch (const struct candidate *candidate,
                         const char *explanation);

#endif
