/* Implements ir/edit/region.h.  */

#include "ir/edit/editor-state.h"

#include "cfgloopmanip.h"
#include "gimplify.h"
#include "tree-into-ssa.h"

#include "ir/query/reference.h"
#include "ir/edit/emit.h"
#include "ir/edit/path.h"
#include "ir/edit/region.h"

/* From builtins.h, which needs the headers of MPC.  */
unsigned get_object_alignment (tree reference);

ir_block
ir_split_block_before (ir_editor editor, ir_stmt stmt)
{
  gimple_stmt_iterator previous = gsi_for_stmt (stmt);
  gsi_prev (&previous);
  return gsi_end_p (previous)
             ? ir_split_block_after_phis (editor, gimple_bb (stmt))
             : split_block (gimple_bb (stmt), gsi_stmt (previous))->dest;
}

ir_block
ir_split_block_after_phis (ir_editor, ir_block block)
{
  return split_block_after_labels (block)->dest;
}

/* Store in COPIES a copy of the COUNT BLOCKS, and of the loops that they
   head.  */

static void
copy_blocks (ir_block *blocks, ir_block *copies, unsigned count)
{
  initialize_original_copy_tables ();
  loop_p root = current_loops->tree_root;
  for (unsigned i = 0; i < count; i++)
    if (loop_p loop = blocks[i]->loop_father; loop->header == blocks[i])
      {
        loop_p outer = get_loop_copy (loop_outer (loop));
        duplicate_loop (loop, outer ? outer : loop_outer (loop));
      }
  copy_bbs (blocks, count, copies, nullptr, 0, nullptr, root,
            blocks[0]->prev_bb, false);
  add_phi_args_after_copy (copies, count, nullptr);
  free_original_copy_tables ();
  loops_state_set (LOOPS_NEED_FIXUP | LOOPS_MAY_HAVE_MULTIPLE_LATCHES);
}

ir_loop_copy
ir_copy_loop_blocks (ir_editor editor, ir_edge entry, ir_block *blocks,
                     ir_block *copies, unsigned count, double share)
{
  free_dominance_info (CDI_DOMINATORS);
  copy_blocks (blocks, copies, count);
  mark_virtual_operands_for_renaming (cfun);

  for (unsigned i = 0; i < count; i++)
    ir_scale_profile (editor, blocks[i], share);
  bool leaves_header = entry->src == blocks[0];
  if (leaves_header)
    {
      profile_count sum = profile_count::zero ();
      for (edge pred : entry->src->preds)
        sum += pred->count ();
      entry->src->count = sum;
      entry->src->loop_father->any_estimate = false;
    }

  /* A branch that is never taken keeps FALLBACK reachable for the renamer.  */
  basic_block branch = split_edge (entry);
  basic_block fallback = split_edge (single_succ_edge (branch));
  ir_scale_profile (editor, fallback, share);
  gimple_stmt_iterator end = gsi_last_bb (branch);
  gsi_insert_after (&end,
                    gimple_build_cond (NE_EXPR, boolean_false_node,
                                       boolean_false_node, NULL_TREE,
                                       NULL_TREE),
                    GSI_NEW_STMT);
  edge to_fallback = single_succ_edge (branch);
  to_fallback->flags = EDGE_TRUE_VALUE;
  to_fallback->probability = profile_probability::never ();

  basic_block preheader = create_empty_bb (branch);
  add_bb_to_loop (preheader, branch->loop_father);
  preheader->count = branch->count;
  make_edge (branch, preheader, EDGE_FALSE_VALUE)->probability
      = profile_probability::always ();
  edge copy_entry
      = make_single_succ_edge (preheader, copies[0], EDGE_FALLTHRU);
  for (gphi_iterator original = gsi_start_phis (blocks[0]),
                     copy = gsi_start_phis (copies[0]);
       !gsi_end_p (original); gsi_next (&original), gsi_next (&copy))
    add_phi_arg (copy.phi (),
                 leaves_header
                     ? gimple_phi_result (original.phi ())
                     : unshare_expr (PHI_ARG_DEF_FROM_EDGE (
                           original.phi (), single_succ_edge (fallback))),
                 copy_entry, UNKNOWN_LOCATION);
  return { fallback, copy_entry };
}

static gimple *
find_next_access (gimple *stmt)
{
  while (!gimple_vuse (stmt))
    stmt = stmt->next;
  return stmt;
}

ir_stmt
ir_find_access_copy (ir_editor, ir_stmt access, ir_block copy)
{
  gimple *original = find_next_access (bb_seq (gimple_bb (access)));
  gimple *counterpart = find_next_access (bb_seq (copy));
  while (original != access)
    {
      original = find_next_access (original->next);
      counterpart = find_next_access (counterpart->next);
    }
  return counterpart;
}

ir_edge
ir_find_edge_copy (ir_editor, ir_edge edge, ir_block copy)
{
  return find_edge (copy, edge->dest);
}

ir_edge
ir_emit_side_exit (ir_editor editor, ir_value condition, ir_block target,
                   double probability)
{
  gcond *branch = gimple_build_cond (NE_EXPR, condition, boolean_false_node,
                                     NULL_TREE, NULL_TREE);
  insert_stmt (editor, branch);
  edge rest = split_block (gimple_bb (branch), branch);
  edge exit = make_edge (rest->src, target, EDGE_TRUE_VALUE);
  exit->probability = convert_probability (probability);
  rest->flags = EDGE_FALSE_VALUE;
  rest->probability = exit->probability.invert ();
  location_t location = editor->point.location;
  ir_insert_on_edge (editor, rest);
  editor->point.location = location;
  return exit;
}

void
ir_set_edge_probability (ir_editor, ir_edge edge, double probability)
{
  set_edge_probability_and_rescale_others (edge,
                                           convert_probability (probability));
}

ir_ref
ir_build_untyped_ref (ir_editor, const ir_ref *ref, ir_value base)
{
  tree type = TYPE_MAIN_VARIANT (ref->type);
  unsigned alignment = get_object_alignment (ref->source);
  if (alignment < TYPE_ALIGN (type))
    type = build_aligned_type (type, alignment);
  return describe_reference (build2 (
      MEM_REF, type, unshare_expr (base),
      build_int_cst (any_alias_type (), ref->offset.min / BITS_PER_UNIT)));
}
