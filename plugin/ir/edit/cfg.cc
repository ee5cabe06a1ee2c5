/* Implements ir/edit/cfg.h.  */

#include "ir/edit/editor-state.h"

#include "gimplify.h"
#include "predict.h"
#include "tree-into-ssa.h"
#include "tree-ssa-loop-niter.h"
#include "tree-dfa.h"

#include "ir/edit/cfg.h"
#include "ir/edit/emit.h"
#include "ir/query/value.h"

void
ir_insert_at_start (ir_editor editor, ir_block block)
{
  /* An anchor, since the block may be empty or start with debug statements
     alone.  GCC drops it.  */
  gimple_stmt_iterator start = gsi_after_labels (block);
  gimple *anchor = gimple_build_nop ();
  gsi_insert_before (&start, anchor, GSI_SAME_STMT);
  ir_insert_before (editor, anchor);
}

void
ir_replace_phi_by (ir_editor editor, ir_stmt phi, ir_value value)
{
  tree name = gimple_phi_result (phi);
  gphi_iterator position = gsi_for_phi (as_a<gphi *> (phi));
  remove_phi_node (&position, false);
  insert_stmt (editor, gimple_build_assign (name, unshare_expr (value)));
}

void
ir_reset_iteration_bounds (ir_editor, ir_block header)
{
  loop_p loop = header->loop_father;
  free_numbers_of_iterations_estimates (loop);
  loop->any_upper_bound = loop->any_likely_upper_bound = false;
  loop->any_estimate = false;
}

void
ir_merge_headers (ir_editor editor, ir_block outer, ir_block inner)
{
  edge between = single_succ_edge (outer);
  auto_vec<edge> back_edges;
  for (edge entry : inner->preds)
    if (entry != between)
      back_edges.safe_push (entry);

  /* The arguments for each back edge, in the order of the PHIs of OUTER.  */
  auto_vec<tree> arguments;
  for (gphi_iterator i = gsi_start_phis (outer); !gsi_end_p (i); gsi_next (&i))
    for (unsigned j = 0; j < back_edges.length (); j++)
      arguments.safe_push (gimple_phi_result (i.phi ()));
  for (gphi_iterator i = gsi_start_phis (inner); !gsi_end_p (i); gsi_next (&i))
    {
      tree initial = PHI_ARG_DEF_FROM_EDGE (i.phi (), between);
      if (virtual_operand_p (initial))
        continue;
      gimple *definition = ir_get_definition (initial);
      tree name = copy_ssa_name (gimple_phi_result (i.phi ()));
      gphi *moved = create_phi_node (name, outer);
      for (edge entry : outer->preds)
        add_phi_arg (moved,
                     definition && gimple_bb (definition) == outer
                         ? PHI_ARG_DEF_FROM_EDGE (definition, entry)
                         : unshare_expr (initial),
                     entry, UNKNOWN_LOCATION);
      SET_PHI_ARG_DEF (i.phi (), between->dest_idx, name);
      for (edge back_edge : back_edges)
        arguments.safe_push (PHI_ARG_DEF_FROM_EDGE (i.phi (), back_edge));
    }
  for (unsigned j = 0; j < back_edges.length (); j++)
    {
      redirect_edge_succ (back_edges[j], outer);
      unsigned index = j;
      for (gphi_iterator i = gsi_start_phis (outer); !gsi_end_p (i);
           gsi_next (&i), index += back_edges.length ())
        add_phi_arg (i.phi (), arguments[index], back_edges[j],
                     UNKNOWN_LOCATION);
    }
  mark_virtual_operands_for_renaming (cfun);

  /* The outer loop now runs once for each iteration of the inner one.  */
  ir_reset_iteration_bounds (editor, outer);
  loop_p loop = outer->loop_father;
  loop->finite_p &= inner->loop_father->finite_p;
  loop->safelen = 0;
  loop->latch = nullptr;
  outer->count = inner->count;
  mark_loop_for_removal (inner->loop_father);
}

void
ir_reset_debug_binds (ir_editor, ir_block block, ir_block branch)
{
  gimple_stmt_iterator end = gsi_last_bb (branch);
  for (gimple_stmt_iterator i = gsi_start_bb (block); !gsi_end_p (i);
       gsi_next (&i))
    if (gimple_debug_bind_p (gsi_stmt (i)))
      gsi_insert_before (
          &end,
          gimple_build_debug_bind (gimple_debug_bind_get_var (gsi_stmt (i)),
                                   NULL_TREE, gsi_stmt (i)),
          GSI_SAME_STMT);
}

ir_edge
ir_bypass_blocks (ir_editor, ir_block branch, ir_block join,
                  const ir_block *between, unsigned count)
{
  free_dominance_info (CDI_DOMINATORS);
  free_dominance_info (CDI_POST_DOMINATORS);
  for (unsigned i = count; i-- > 0;)
    {
      /* GCC would take the loop, with its pragmas, along with the latch.  */
      if (between[i]->loop_father->latch == between[i])
        between[i]->loop_father->latch = nullptr;
      delete_basic_block (between[i]);
    }
  loops_state_set (LOOPS_NEED_FIXUP | LOOPS_MAY_HAVE_MULTIPLE_LATCHES);

  gimple_stmt_iterator test = gsi_last_bb (branch);
  gsi_remove (&test, true);
  while (EDGE_COUNT (branch->succs))
    remove_edge (EDGE_SUCC (branch, 0));
  edge bypass = make_single_succ_edge (branch, join, EDGE_FALLTHRU);
  if (gphi *memory = get_virtual_phi (join))
    add_phi_arg (memory, gimple_vop (cfun), bypass, UNKNOWN_LOCATION);
  mark_virtual_operands_for_renaming (cfun);
  return bypass;
}

void
ir_reset_range (ir_editor, ir_value name)
{
  reset_flow_sensitive_info (name);
}

void
ir_set_phi_value (ir_editor, ir_value name, ir_edge edge, ir_value value)
{
  /* A select that is all the PHI has left, and has no other use, has its
     range; GCC could not work that out again.  */
  if (single_pred_p (edge->dest) && TREE_CODE (value) == SSA_NAME
      && has_zero_uses (value) && INTEGRAL_TYPE_P (TREE_TYPE (name))
      && TREE_TYPE (value) == TREE_TYPE (name) && SSA_NAME_RANGE_INFO (name)
      && !SSA_NAME_RANGE_INFO (value)
      && gimple_bb (SSA_NAME_DEF_STMT (value)) == edge->src
      && is_gimple_assign (SSA_NAME_DEF_STMT (value))
      && gimple_assign_rhs_code (SSA_NAME_DEF_STMT (value)) == COND_EXPR)
    duplicate_ssa_name_range_info (value, name);
  add_phi_arg (as_a<gphi *> (SSA_NAME_DEF_STMT (name)), unshare_expr (value),
               edge, UNKNOWN_LOCATION);
  /* VALUE is about to stand in for NAME: keep what that points to.  */
  if (POINTER_TYPE_P (TREE_TYPE (name)) && SSA_NAME_PTR_INFO (name)
      && TREE_CODE (value) == SSA_NAME && !SSA_NAME_PTR_INFO (value)
      && gimple_bb (SSA_NAME_DEF_STMT (value)) == edge->src)
    {
      duplicate_ssa_name_ptr_info (value, SSA_NAME_PTR_INFO (name));
      reset_flow_sensitive_info (value);
    }
}

void
ir_emit_branch (ir_editor editor, ir_value condition, ir_edge *if_true,
                ir_edge *if_false)
{
  gcond *test = gimple_build_cond (NE_EXPR, condition, boolean_false_node,
                                   NULL_TREE, NULL_TREE);
  insert_stmt (editor, test);
  free_dominance_info (CDI_DOMINATORS);
  basic_block head = gimple_bb (test);
  edge rest = split_block (head, test);
  basic_block join = rest->dest;
  remove_edge (rest);
  for (ir_edge *arm : { if_false, if_true })
    {
      basic_block block = create_empty_bb (head);
      add_bb_to_loop (block, head->loop_father);
      edge in = make_edge (
          head, block, arm == if_true ? EDGE_TRUE_VALUE : EDGE_FALSE_VALUE);
      in->probability = profile_probability::even ();
      block->count = in->count ();
      *arm = make_single_succ_edge (block, join, EDGE_FALLTHRU);
    }
}

ir_value
ir_add_phi (ir_editor editor, ir_block block, ir_datatype type)
{
  tree result = make_ssa_name (TYPE_MAIN_VARIANT (type));
  create_phi_node (result, block);
  revisit_later (editor, result);
  return result;
}

void
ir_set_phi_input (ir_editor, ir_value phi, unsigned i, ir_value value)
{
  gphi *stmt = as_a<gphi *> (SSA_NAME_DEF_STMT (phi));
  add_phi_arg (stmt, value, EDGE_PRED (gimple_bb (stmt), i), UNKNOWN_LOCATION);
}
