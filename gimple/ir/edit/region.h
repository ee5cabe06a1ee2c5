/* Copying some blocks of a loop, with branches from the copy to the original.

   SSA form and the loop tree are stale until ir_commit, which also joins the
   names of both versions wherever their paths meet.  */

#ifndef SROAGSA_IR_EDIT_REGION_H
#define SROAGSA_IR_EDIT_REGION_H

#include "ir/query/statement.h"

C_DECLS_BEGIN

/* These move STMT and what follows it, or all but the PHIs of BLOCK, to a new
   block, and return that.  */
ir_block ir_split_block_before (ir_editor editor, ir_stmt stmt);
ir_block ir_split_block_after_phis (ir_editor editor, ir_block block);

struct ir_loop_copy
{
  ir_block fallback; /* Empty, with no PHIs; it continues as ENTRY did.  */
  ir_edge entry;     /* The only edge into the copy.  */
};

/* Store in COPIES a copy of the COUNT BLOCKS of a loop, of which the first is
   its header, and send the edge ENTRY to it.  Edges to other blocks go to the
   originals.  ENTRY either enters the header, or leaves a header that has only
   PHIs; the copy starts with the values that the PHIs have on it.  The
   originals keep the fraction SHARE of their frequency.  */
struct ir_loop_copy ir_copy_loop_blocks (ir_editor editor, ir_edge entry,
                                         ir_block *blocks, ir_block *copies,
                                         unsigned count, double share);

/* Return the counterpart of ACCESS or EDGE in COPY, which is an unmodified
   copy of the block of ACCESS or of the source of EDGE.  EDGE leaves the
   blocks that were copied.  */
ir_stmt ir_find_access_copy (ir_editor editor, ir_stmt access, ir_block copy);
ir_edge ir_find_edge_copy (ir_editor editor, ir_edge edge, ir_block copy);

/* Emit "if (CONDITION) goto TARGET" and return that edge, which is taken with
   PROBABILITY.  TARGET has no PHIs.  The insertion point follows the other
   edge.  */
ir_edge ir_emit_side_exit (ir_editor editor, ir_value condition,
                           ir_block target, double probability);

/* The other edges of EDGE's source share the rest in their old proportion.  */
void ir_set_edge_probability (ir_editor editor, ir_edge edge,
                              double probability);

/* Return a reference with the type, offset and alignment of REF, from the
   address BASE, that aliases every type.  */
struct ir_ref ir_build_untyped_ref (ir_editor editor, const struct ir_ref *ref,
                                    ir_value base);

C_DECLS_END

#endif
