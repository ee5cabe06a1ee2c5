/* Implements ir/query/cfg.h.  */

#include "gcc-headers.h"

#include "cgraph.h"
#include "sreal.h"

#include "ir/query/cfg.h"

ir_block
ir_get_exit_block (void)
{
  return EXIT_BLOCK_PTR_FOR_FN (cfun);
}

unsigned
ir_get_block_limit (void)
{
  return last_basic_block_for_fn (cfun);
}

unsigned
ir_get_reverse_postorder (ir_block *order)
{
  auto_vec<int, 64> indices;
  indices.safe_grow (n_basic_blocks_for_fn (cfun));
  int count = pre_and_rev_post_order_compute_fn (cfun, nullptr,
                                                 indices.address (), false);
  /* GCC fills the array from the end that all blocks would reach.  */
  int first = n_basic_blocks_for_fn (cfun) - NUM_FIXED_BLOCKS - count;
  for (int i = 0; i < count; i++)
    order[i] = BASIC_BLOCK_FOR_FN (cfun, indices[first + i]);
  return count;
}

ir_block_info
ir_describe_block (ir_block block)
{
  ir_block_info info = {};
  info.index = block->index;
  info.pred_count = EDGE_COUNT (block->preds);
  info.succ_count = EDGE_COUNT (block->succs);
  if (block->loop_father && loop_outer (block->loop_father))
    {
      info.loop = block->loop_father;
      info.loop_depth = loop_depth (info.loop);
      info.is_loop_header = info.loop->header == block;
    }
  profile_count entry = ENTRY_BLOCK_PTR_FOR_FN (cfun)->count;
  info.frequency = block->count.initialized_p () && entry.nonzero_p ()
                       ? block->count.to_sreal_scale (entry).to_double ()
                       : -1;
  return info;
}

ir_edge_info
ir_describe_edge (ir_edge edge)
{
  return { edge->src, edge->dest, edge->dest_idx, (edge->flags & EDGE_EH) != 0,
           (edge->flags & EDGE_ABNORMAL) != 0 };
}

unsigned
ir_get_block_index (ir_block block)
{
  return block->index;
}

unsigned
ir_get_pred_count (ir_block block)
{
  return EDGE_COUNT (block->preds);
}

unsigned
ir_get_succ_count (ir_block block)
{
  return EDGE_COUNT (block->succs);
}

ir_edge
ir_get_pred (ir_block block, unsigned i)
{
  return EDGE_PRED (block, i);
}

ir_edge
ir_get_succ (ir_block block, unsigned i)
{
  return EDGE_SUCC (block, i);
}

bool
ir_dominates (ir_block dominator, ir_block block)
{
  if (!dom_info_available_p (CDI_DOMINATORS))
    calculate_dominance_info (CDI_DOMINATORS);
  return dominated_by_p (CDI_DOMINATORS, block, dominator);
}

/* PHI or the next real one of BLOCK, or else its first other statement.  */

static gimple *
skip_virtual_phis (gimple *phi, basic_block block)
{
  for (; phi; phi = phi->next)
    if (!virtual_operand_p (gimple_phi_result (phi)))
      return phi;
  return gsi_stmt (gsi_start_nondebug_bb (block));
}

ir_stmt
ir_get_first_stmt (ir_block block)
{
  return skip_virtual_phis (phi_nodes (block), block);
}

ir_stmt
ir_get_next_stmt (ir_stmt stmt)
{
  if (gimple_code (stmt) == GIMPLE_PHI)
    return skip_virtual_phis (stmt->next, gimple_bb (stmt));
  do
    stmt = stmt->next;
  while (stmt && is_gimple_debug (stmt));
  return stmt;
}

ir_stmt
ir_get_last_stmt (ir_block block)
{
  return last_nondebug_stmt (block);
}

ir_stmt
ir_get_previous_stmt (ir_stmt stmt)
{
  gimple_stmt_iterator at = gsi_for_stmt (stmt);
  gsi_prev_nondebug (&at);
  return gsi_stmt (at);
}

ir_block
ir_get_block (ir_stmt stmt)
{
  return gimple_bb (stmt);
}

bool
ir_ends_block (ir_stmt stmt)
{
  return stmt_ends_bb_p (stmt);
}

bool
ir_has_abnormal_pred (ir_block block)
{
  return bb_has_abnormal_pred (block);
}

bool
ir_makes_call (bool to_itself)
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple *stmt = bb_seq (block); stmt; stmt = stmt->next)
      if (is_gimple_call (stmt))
        {
          tree name = gimple_call_fndecl (stmt);
          cgraph_node *callee = name ? cgraph_node::get (name) : nullptr;
          if (!to_itself
              || (callee
                  && callee->ultimate_alias_target ()->decl == cfun->decl))
            return true;
        }
  return false;
}
