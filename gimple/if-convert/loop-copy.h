/* The steps that all ways of versioning a loop share.  */

#ifndef SROAGSA_IF_CONVERT_LOOP_COPY_H
#define SROAGSA_IF_CONVERT_LOOP_COPY_H

#include "if-convert/adaptive/bound.h"
#include "if-convert/conversion.h"
#include "if-convert/loop-body.h"

/* A loop whose original blocks become its version with selects.  */
struct versioned_loop
{
  const struct loop_body *body;
  LIST (struct conversion *) conversions;
  /* Copies the loop and connects the versions.  What it emits uses the SSA
     names of the original.  */
  void (*connect) (ir_editor editor, const struct versioned_loop *loop);
  /* If BOUND is not null, fewer than MIN_TRIP_COUNT iterations to that bound
     run in an unchanged copy of the loop, which CONNECT does not see.  */
  const struct loop_bound *bound;
  int64_t min_trip_count;
  /* Set for CONNECT: the only path into the loop, and the blocks of BODY.  */
  ir_edge entry_edge;
  ir_block *blocks;
};

/* Version the COUNT LOOPS, none of which contains another.  */
void version_loops (ir_editor editor, struct versioned_loop *const *loops,
                    size_t count);

/* Return a copy of the blocks of LOOP, with no entry yet, and with SHARE of
   its profile.  */
ir_block *copy_loop_blocks (ir_editor editor,
                            const struct versioned_loop *loop, double share);

/* Return the edge of COPIES, the blocks of a version of BODY, for EDGE.  */
ir_edge get_copied_edge (const struct loop_body *body, const ir_block *copies,
                         const struct graph_edge *edge);

/* Make the entry of LOOP lead to the version with HEADER if CONDITION is true,
   which it is with PROBABILITY.  */
void add_loop_entry (ir_editor editor, const struct versioned_loop *loop,
                     ir_value condition, ir_block header, double probability);

/* Emit the distance that the value of BOUND has from its limit on ENTRY_EDGE,
   in the direction of its steps, as an unsigned integer.  */
ir_value emit_bound_distance (ir_editor editor, const struct loop_bound *bound,
                              ir_edge entry_edge);

#endif
