/* Making the common paths of a loop an inner loop.  */

#include "if-convert/inner-loop.h"
#include "emit/store-warnings.h"
#include "ir/edit/path.h"
#include "ir/edit/region.h"
#include "ir/query/cfg.h"
#include "ir/query/loop.h"

/* Of the rare edge, in a profile and without one.  */
constexpr double MAX_RARE_PROBABILITY = 0.2;
constexpr double RARE_PROBABILITY = 0.06;

bool
may_be_rare (const struct inner_loop *loop)
{
  return !ir_has_profile ()
         || ir_get_edge_probability (loop->rare_edge->ir)
                <= MAX_RARE_PROBABILITY;
}

void
add_inner_loop (ir_editor editor, const struct inner_loop *loop)
{
  ir_edge rare_edge = loop->rare_edge->ir;
  if (!ir_has_profile ())
    ir_set_branch_probability (editor, rare_edge, RARE_PROBABILITY);
  /* The copy of RARE_EDGE must leave the copy, even if its destination is
     among the copied blocks.  */
  ir_split_edge (editor, rare_edge);
  LIST (ir_block) blocks = {};
  FOR_EACH (const struct graph_block, block, loop->blocks)
    {
      suppress_store_warnings (editor, block->ir);
      APPEND (blocks, block->ir);
    }
  APPEND (blocks, ir_split_block_after_phis (editor, blocks.at[0]));
  ir_copy_loop_blocks (editor, ir_get_succ (blocks.at[0], 0), blocks.at,
                       POOL_NEW (ir_block, blocks.count), blocks.count,
                       ir_get_edge_probability (rare_edge));
}
