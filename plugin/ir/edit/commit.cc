/* Implements ir/edit/editor.h: restoring SSA form after edits.  */

#include "ir/edit/editor-state.h"

#include "tree-cfgcleanup.h"
#include "tree-into-ssa.h"
#include "tree-ssa-propagate.h"

#include "ir/query/reference.h"
#include "ir/edit/editor.h"
#include "ir/edit/statement.h"
#include "ir/query/alias.h"
#include "ir/query/value.h"

/* Return the definition of the SSA name VERSION, if it is still in the
   function.  */

static gimple *
get_live_definition (unsigned version)
{
  tree name = ir_get_name (version);
  return name ? ir_get_definition (name) : nullptr;
}

static bool
stores_uninitialized_temporary (gimple *stmt)
{
  return gimple_assign_single_p (stmt) && gimple_vdef (stmt)
         && ir_get_initial_value_kind (
                ir_skip_copies (gimple_assign_rhs1 (stmt)))
                == IR_UNINITIALIZED_TEMPORARY;
}

static void
reset_stale_debug_binds (ir_editor editor)
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple_stmt_iterator at = gsi_start_bb (block); !gsi_end_p (at);
         gsi_next (&at))
      {
        gimple *stmt = gsi_stmt (at);
        if (!gimple_debug_bind_p (stmt)
            || !gimple_debug_bind_has_value_p (stmt))
          continue;
        tree value = gimple_debug_bind_get_value (stmt);
        bool is_address = TREE_CODE (value) == ADDR_EXPR;
        tree base
            = get_base_address (is_address ? TREE_OPERAND (value, 0) : value);
        if (base
            && (is_address ? editor->stale_addresses : editor->stale)
                   .contains (base))
          {
            gimple_debug_bind_reset_value (stmt);
            update_stmt (stmt);
          }
      }
}

static void
revisit_result (void *editor, ir_stmt user)
{
  if (tree result = gimple_get_lhs (user))
    revisit_later (static_cast<ir_editor> (editor), result);
}

/* Fold STMT.  Return the value that it is then a copy of, or null.  */

static tree
fold_to_copy (ir_editor, gimple *stmt)
{
  if (gphi *phi = dyn_cast<gphi *> (stmt))
    return degenerate_phi_result (phi);
  if (!is_gimple_assign (stmt) || stmt_ends_bb_p (stmt))
    return NULL_TREE;
  if (!gimple_assign_ssa_name_copy_p (stmt) && !is_lane_of_view (stmt))
    {
      gimple_stmt_iterator at = gsi_for_stmt (stmt);
      if (fold_stmt (&at, follow_all_ssa_edges))
        update_stmt (stmt = gsi_stmt (at));
    }
  return gimple_assign_single_p (stmt)
                 && is_gimple_val (gimple_assign_rhs1 (stmt))
             ? gimple_assign_rhs1 (stmt)
             : NULL_TREE;
}

/* Remove the unused definitions among NAMES, and what only they used.  GCC's
   simple_dce_from_worklist would remove calls as well.  */

static void
remove_dead_definitions (bitmap names)
{
  while (!bitmap_empty_p (names))
    {
      unsigned version = bitmap_first_set_bit (names);
      bitmap_clear_bit (names, version);
      gimple *stmt = get_live_definition (version);
      if (!stmt || !has_zero_uses (ssa_name (version))
          || (!ir_is_phi (stmt)
              && (!is_gimple_assign (stmt) || ir_has_effects (stmt))))
        continue;
      ssa_op_iter iterator;
      use_operand_p use;
      FOR_EACH_PHI_OR_STMT_USE (use, stmt, iterator, SSA_OP_USE)
        if (TREE_CODE (USE_FROM_PTR (use)) == SSA_NAME)
          bitmap_set_bit (names, SSA_NAME_VERSION (USE_FROM_PTR (use)));
      gimple_stmt_iterator at = gsi_for_stmt (stmt);
      if (ir_is_phi (stmt))
        remove_phi_node (&at, true);
      else
        {
          gsi_remove (&at, true);
          release_defs (stmt);
        }
    }
}

/* Replace each name in EDITOR's worklist for which FOLD returns a value.  */

static void
simplify_names (ir_editor editor, tree (*fold) (ir_editor, gimple *))
{
  auto_bitmap maybe_dead;
  /* The worklist grows as copies are propagated.  */
  for (unsigned i = 0; i < editor->to_revisit.length (); i++)
    {
      unsigned version = editor->to_revisit[i];
      gimple *stmt = get_live_definition (version);
      if (!stmt)
        continue;
      bitmap_set_bit (maybe_dead, version);
      tree name = ssa_name (version);
      if (has_zero_uses (name))
        continue;
      tree value = fold (editor, stmt);
      if (value && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name)
          && may_propagate_copy (name, value))
        {
          ir_for_each_use (name, revisit_result, editor);
          replace_uses_by (name, value);
        }
    }
  remove_dead_definitions (maybe_dead);
}

void
ir_commit (ir_editor editor, void (*after_renaming) (ir_editor))
{
  dump_suppressor quiet;
  if (!editor->unrolled_loops.is_empty ())
    unroll_requested_loops (editor);
  /* The renamer deletes the statements that undefine a replacement.  */
  unsigned kept = 0;
  for (gimple *stmt : editor->inserted)
    if (!gimple_clobber_p (stmt))
      editor->inserted[kept++] = stmt;
  editor->inserted.truncate (kept);

  if (MAY_HAVE_DEBUG_BIND_STMTS && editor->stale.elements ())
    reset_stale_debug_binds (editor);
  update_ssa (TODO_update_ssa);

  auto_vec<unsigned> edited;
  edited.safe_splice (editor->to_revisit);
  editor->to_revisit.truncate (0);
  for (gimple *stmt : editor->inserted)
    if (stores_uninitialized_temporary (stmt))
      ir_remove_stmt (editor, stmt);
    else
      revisit_result (editor, stmt);
  editor->to_revisit.safe_splice (edited);

  after_renaming (editor);
  simplify_names (editor, fold_to_copy);
  simplify_names (editor, fold_view);

  cleanup_tree_cfg (TODO_update_ssa);
}

void
ir_update_ssa (ir_editor)
{
  dump_suppressor quiet;
  if (cleanup_tree_cfg (TODO_update_ssa) || need_ssa_update_p (cfun))
    update_ssa (TODO_update_ssa);
}

void
ir_rename_ssa (ir_editor)
{
  dump_suppressor quiet;
  if (need_ssa_update_p (cfun))
    update_ssa (TODO_update_ssa);
}

void
ir_remove_dead_code (ir_editor)
{
  auto_bitmap unused;
  for (unsigned version = 1; version < num_ssa_names; version++)
    if (get_live_definition (version) && has_zero_uses (ssa_name (version)))
      bitmap_set_bit (unused, version);
  remove_dead_definitions (unused);
}
