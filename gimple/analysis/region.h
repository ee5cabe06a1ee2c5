/* Regions: the blocks from a branch up to the join where its arms meet.  A
   region is acyclic, entered only through its branch and left only into its
   join.  */

#ifndef SROAGSA_ANALYSIS_REGION_H
#define SROAGSA_ANALYSIS_REGION_H

#include "analysis/graph.h"
#include "support/reason.h"

/* Blocks in a region, tests in a gate and cases in a switch.  */
constexpr unsigned MAX_REGION_SIZE = 128;

struct region
{
  /* The blocks are those from BRANCH up to, but excluding, END.  */
  struct graph_block *branch, *end;
  const struct graph_edge *edges_end; /* Likewise from BRANCH's edges on.  */
  /* Arms lead here, directly or through a block that has only PHIs.  */
  struct graph_block *join;
  /* GCC splits a loop with two latches into two nested loops.  Then JOIN is
     the inner header, and the other arms lead to this one.  */
  struct graph_block *outer_header;
  unsigned exit_count;
};

static inline bool
is_in_region (const struct region *region, const struct graph_block *block)
{
  return block >= region->branch && block < region->end;
}

/* Return true if BLOCK, of REGION, only leads out of it.  */

static inline bool
is_last_in_arm (const struct region *region, const struct graph_block *block)
{
  return block->succ_count == 1 && !is_in_region (region, block->succs->dest);
}

/* Store the region of BRANCH, which has several successors, in *REGION, or
   return why it has none.  */
enum reason_code find_region (struct graph_block *branch,
                              struct region *region);

/* Return the value of PHI when control arrives by EDGE.  EDGE leads to the
   block of PHI, directly or through a block that has only PHIs.  */
ir_value get_incoming_value (ir_stmt phi, const struct graph_edge *edge);

#endif
