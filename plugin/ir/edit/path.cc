/* Implements ir/edit/path.h.  */

#include "ir/edit/editor-state.h"

#include "gimplify.h"
#include "tree-into-ssa.h"
#include "tree-ssa.h"

#include "ir/edit/path.h"

/* The cleanup of the CFG recomputes dominators and loops.  */

static void
invalidate_cfg_analyses ()
{
  free_dominance_info (CDI_DOMINATORS);
  free_dominance_info (CDI_POST_DOMINATORS);
  loops_state_set (LOOPS_NEED_FIXUP | LOOPS_MAY_HAVE_MULTIPLE_LATCHES);
}

static basic_block
create_block (basic_block previous, profile_count count)
{
  invalidate_cfg_analyses ();
  basic_block block = create_empty_bb (previous);
  add_bb_to_loop (block, previous->loop_father);
  block->count = count;
  return block;
}

ir_edge
ir_split_edge (ir_editor, ir_edge edge)
{
  invalidate_cfg_analyses ();
  return single_succ_edge (split_edge (edge));
}

ir_edge
ir_join_edges (ir_editor, const ir_edge *edges, unsigned count)
{
  basic_block dest = edges[0]->dest;
  basic_block join = create_block (edges[0]->src, profile_count::zero ());
  edge path = make_single_succ_edge (join, dest, EDGE_FALLTHRU);
  for (gphi_iterator i = gsi_start_phis (dest); !gsi_end_p (i); gsi_next (&i))
    {
      tree name = copy_ssa_name (gimple_phi_result (i.phi ()));
      create_phi_node (name, join);
      add_phi_arg (i.phi (), name, path, UNKNOWN_LOCATION);
    }
  for (unsigned i = 0; i < count; i++)
    {
      join->count += edges[i]->count ();
      flush_pending_stmts (redirect_edge_and_branch (edges[i], join));
    }
  return path;
}

void
ir_insert_on_path (ir_editor editor, ir_edge path)
{
  gcc_assert (single_succ_p (path->src));
  editor->point = { gsi_last_bb (path->src), nullptr, true, UNKNOWN_LOCATION };
}

ir_block
ir_start_block_on_path (ir_editor, ir_edge path)
{
  basic_block source = path->src;
  basic_block block = create_block (source, source->count);
  redirect_edge_pred (path, block);
  make_single_succ_edge (source, block, EDGE_FALLTHRU);
  if (source->loop_father->latch == source)
    source->loop_father->latch = block;
  return block;
}

ir_edge
ir_add_side_exit (ir_editor editor, ir_edge path, ir_value condition,
                  ir_block dest, double probability)
{
  basic_block source = path->src;
  ir_insert_on_path (editor, path);
  insert_stmt (editor,
               gimple_build_cond (NE_EXPR, condition, boolean_false_node,
                                  NULL_TREE, NULL_TREE));
  ir_start_block_on_path (editor, path);
  single_succ_edge (source)->flags = EDGE_FALSE_VALUE;
  basic_block side = create_block (source, source->count);
  ir_set_branch_probability (editor, make_edge (source, side, EDGE_TRUE_VALUE),
                             probability);
  return make_single_succ_edge (side, dest, EDGE_FALLTHRU);
}

void
ir_insert_if (ir_editor editor, ir_edge path, ir_value condition,
              double probability)
{
  basic_block join = ir_start_block_on_path (editor, path);
  ir_insert_on_path (editor, ir_add_side_exit (editor, single_pred_edge (join),
                                               condition, join, probability));
}

void
ir_copy_phi_arguments (ir_editor, ir_edge edge, ir_edge source)
{
  gphi_iterator from = gsi_start_phis (source->dest);
  for (gphi_iterator to = gsi_start_phis (edge->dest); !gsi_end_p (to);
       gsi_next (&to), gsi_next (&from))
    add_phi_arg (to.phi (),
                 unshare_expr (PHI_ARG_DEF_FROM_EDGE (from.phi (), source)),
                 edge, UNKNOWN_LOCATION);
}

void
ir_redirect_path (ir_editor, ir_edge path, ir_block dest)
{
  flush_pending_stmts (redirect_edge_and_branch (path, dest));
  if (gphi *phi = get_virtual_phi (dest);
      phi && !gimple_phi_arg_def_from_edge (phi, path))
    mark_virtual_operands_for_renaming (cfun);
}

void
ir_set_edge_condition (ir_editor, ir_edge edge, ir_value condition)
{
  gcond *branch = as_a<gcond *> (*gsi_last_bb (edge->src));
  gimple_cond_set_condition (branch,
                             edge->flags & EDGE_TRUE_VALUE ? NE_EXPR : EQ_EXPR,
                             condition, boolean_false_node);
  update_stmt (branch);
}

void
ir_set_branch_probability (ir_editor, ir_edge taken, double probability)
{
  for (edge successor : taken->src->succs)
    {
      successor->probability = convert_probability (
          successor == taken ? probability : 1 - probability);
      if (single_pred_p (successor->dest))
        successor->dest->count = successor->count ();
    }
}

void
ir_remove_branch (ir_editor, ir_edge kept_edge)
{
  invalidate_cfg_analyses ();
  basic_block source = kept_edge->src;
  gimple_stmt_iterator branch = gsi_last_bb (source);
  gsi_remove (&branch, true);
  remove_edge (EDGE_SUCC (source, EDGE_SUCC (source, 0) == kept_edge));
  kept_edge->flags &= ~(EDGE_TRUE_VALUE | EDGE_FALSE_VALUE);
  kept_edge->flags |= EDGE_FALLTHRU;
  kept_edge->probability = profile_probability::always ();
}

void
ir_scale_profile (ir_editor, ir_block block, double factor)
{
  block->count
      = factor > 1
            ? block->count * __builtin_llround (factor)
            : block->count.apply_probability (convert_probability (factor));
}

ir_decl
ir_create_register (ir_editor, ir_datatype type, const char *name)
{
  tree variable = create_tmp_reg (unranged_type (type), name);
  suppress_warning (variable);
  return variable;
}
