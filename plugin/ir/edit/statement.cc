/* Implements ir/edit/statement.h.  */

#include "ir/edit/editor-state.h"

#include "gimplify.h"
#include "tree-dfa.h"
#include "tree-into-ssa.h"
#include "predict.h"
#include "tree-ssa-loop-niter.h"
#include "tree-cfgcleanup.h"
#include "tree-ssa-propagate.h"

#include "ir/query/reference.h"
#include "ir/edit/emit.h"
#include "ir/edit/statement.h"

/* Prepare to remove STMT, and return its iterator.  */

static gimple_stmt_iterator
detach_stmt (ir_editor editor, gimple *stmt)
{
  ssa_op_iter operands;
  tree name;
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, operands, SSA_OP_USE)
    revisit_later (editor, name);
  unlink_stmt_vdef (stmt);
  return gsi_for_stmt (stmt);
}

void
ir_remove_stmt (ir_editor editor, ir_stmt stmt)
{
  gimple_stmt_iterator at = detach_stmt (editor, stmt);
  gsi_remove (&at, true);
  release_defs (stmt);
}

void
ir_reference_variable (ir_editor editor, ir_decl local, ir_stmt stmt)
{
  ir_insert_before (editor, stmt);
  insert_stmt (editor, gimple_build_assign (make_ssa_name (ptr_type_node),
                                            build_fold_addr_expr (local)));
}

void
ir_replace_by_value (ir_editor editor, ir_stmt stmt, ir_value value)
{
  if (gphi *phi = dyn_cast<gphi *> (stmt))
    {
      for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
        SET_PHI_ARG_DEF (phi, i, unshare_expr (value));
      return revisit_later (editor, gimple_phi_result (phi));
    }
  tree result = gimple_get_lhs (stmt);
  gimple_stmt_iterator at = detach_stmt (editor, stmt);
  gsi_replace (&at, gimple_build_assign (result, unshare_expr (value)), true);
  revisit_later (editor, result);
}

struct redirection
{
  ir_editor editor;
  tree decl;
  int64_t offset;
  const ir_ref *source;
};

/* Return a reference of TYPE at OFFSET in SOURCE.  Unless it is SOURCE itself
   it aliases any type, as the members selected from it are not those of
   SOURCE.  */

static tree
build_redirected_reference (ir_editor editor, const ir_ref *source,
                            int64_t offset, tree type)
{
  tree reference = build_reference (editor, source, offset, type);
  if (source->by_address || offset != 0 || type != source->type)
    TREE_OPERAND (reference, 1)
        = fold_convert (any_alias_type (), TREE_OPERAND (reference, 1));
  return reference;
}

static tree
redirect_operand (tree *expr, int *descend, void *data)
{
  const redirection *to = static_cast<redirection *> (data);
  ir_editor editor = to->editor;
  *descend = !TYPE_P (*expr);
  if (*expr == to->decl)
    *expr = build_redirected_reference (editor, to->source, -to->offset,
                                        TREE_TYPE (to->decl));
  else if (TREE_CODE (*expr) == MEM_REF
           && get_base_address (*expr) == to->decl)
    *expr = build_redirected_reference (
        editor, to->source,
        mem_ref_offset (*expr).force_shwi ().coeffs[0] * 8 - to->offset,
        TREE_TYPE (*expr));
  else if (TREE_CODE (*expr) == ADDR_EXPR
           && get_base_address (TREE_OPERAND (*expr, 0)) == to->decl)
    {
      *expr = unshare_expr (*expr);
      walk_tree (&TREE_OPERAND (*expr, 0), redirect_operand, data, nullptr);
      recompute_tree_invariant_for_addr_expr (*expr);
    }
  else
    return NULL_TREE;
  *descend = false;
  return NULL_TREE;
}

void
ir_redirect (ir_editor editor, ir_stmt stmt, ir_decl decl, int64_t offset,
             const ir_ref *source)
{
  redirection to = { editor, decl, offset, source };
  if (gphi *phi = dyn_cast<gphi *> (stmt))
    {
      for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
        walk_tree (gimple_phi_arg_def_ptr (phi, i), redirect_operand, &to,
                   nullptr);
      return;
    }
  ir_insert_before (editor, stmt);
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    walk_tree (gimple_op_ptr (stmt, i), redirect_operand, &to, nullptr);
  update_stmt (stmt);
  /* The original copy was valid even if partly uninitialized.  */
  if (gimple_assign_load_p (stmt))
    suppress_warning (gimple_assign_rhs1 (stmt), OPT_Wuninitialized);
}

void
ir_reset_points_to (ir_editor, ir_value pointer)
{
  SSA_NAME_PTR_INFO (pointer) = nullptr;
}

void
ir_allow_undefined (ir_editor, ir_decl variable)
{
  suppress_warning (variable, OPT_Wuninitialized);
}

void
ir_hide_from_debugger (ir_editor, ir_decl decl)
{
  DECL_IGNORED_P (decl) = 1;
}

void
ir_disable_gcc_sra (ir_editor, ir_decl decl)
{
  if (!flag_tree_sra)
    return;
  /* The flag alone would be cleared as unneeded.  The address is dead code
       that a later pass removes.  */
  TREE_ADDRESSABLE (decl) = 1;
  gsi_insert_on_edge_immediate (
      single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)),
      gimple_build_assign (make_ssa_name (ptr_type_node),
                           build_fold_addr_expr (decl)));
}

ir_value
ir_emit_condition_of (ir_editor editor, ir_stmt stmt)
{
  return ir_emit_convert (editor, boolean_type_node,
                          gimple_assign_rhs1 (stmt));
}

void
ir_make_copy_of (ir_editor, ir_stmt stmt, ir_value value)
{
  gimple_stmt_iterator position = gsi_for_stmt (stmt);
  gimple_assign_set_rhs_from_tree (&position, value);
  update_stmt (gsi_stmt (position));
}

ir_value
ir_emit_comparison_copy (ir_editor editor, ir_stmt comparison)
{
  gimple *copy = gimple_copy (comparison);
  tree result = copy_ssa_name (gimple_assign_lhs (comparison), copy);
  gimple_assign_set_lhs (copy, result);
  insert_stmt (editor, copy);
  return result;
}

void
ir_set_select (ir_editor, ir_stmt stmt, ir_select operands)
{
  gimple_assign_set_rhs1 (stmt, operands.condition);
  gimple_assign_set_rhs2 (stmt, operands.if_true);
  gimple_assign_set_rhs3 (stmt, operands.if_false);
  update_stmt (stmt);
}

void
ir_swap_comparison (ir_editor editor, ir_stmt select)
{
  gimple *comparison = SSA_NAME_DEF_STMT (gimple_assign_rhs1 (select));
  tree first = gimple_assign_rhs2 (comparison);
  if (TREE_CODE (first) != SSA_NAME)
    {
      ir_insert_before (editor, comparison);
      tree constant = std::exchange (first, insert_value (editor, first));
      ir_pin_result (editor, SSA_NAME_DEF_STMT (first));
      /* The expander finds a minimum or maximum by its equal operands.  */
      for (tree *arm : { gimple_assign_rhs2_ptr (select),
                         gimple_assign_rhs3_ptr (select) })
        if (operand_equal_p (*arm, constant)
            && useless_type_conversion_p (TREE_TYPE (*arm), TREE_TYPE (first)))
          *arm = first;
      update_stmt (select);
    }
  gimple_assign_set_rhs2 (comparison, gimple_assign_rhs1 (comparison));
  gimple_assign_set_rhs1 (comparison, first);
  gimple_assign_set_rhs_code (
      comparison, swap_tree_comparison (gimple_assign_rhs_code (comparison)));
  update_stmt (comparison);
}

void
ir_replace_outside_uses (ir_editor editor, ir_value name,
                         const ir_block *blocks, size_t count, ir_value value)
{
  for (gimple *use : gather_imm_use_stmts (name))
    if (std::ranges::find (blocks, blocks + count, gimple_bb (use))
        == blocks + count)
      ir_replace_use (editor, use, name, value);
}

void
ir_pin_result (ir_editor editor, ir_stmt stmt)
{
  /* A second use, which RTL deletes as dead.  */
  ir_insert_after (editor, stmt);
  insert_value (editor, gimple_assign_lhs (stmt));
}

void
ir_mark_stale (ir_editor editor, ir_decl decl)
{
  editor->stale.add (decl);
}

void
ir_mark_address_stale (ir_editor editor, ir_decl decl)
{
  editor->stale_addresses.add (decl);
}

void
ir_replace_use (ir_editor editor, ir_stmt stmt, ir_value name, ir_value value)
{
  ssa_op_iter iterator;
  use_operand_p use;
  FOR_EACH_PHI_OR_STMT_USE (use, stmt, iterator, SSA_OP_USE)
    if (USE_FROM_PTR (use) == name)
      SET_USE (use, value);
  if (!ir_is_phi (stmt))
    update_stmt (stmt);
  if (tree result = gimple_get_lhs (stmt))
    revisit_later (editor, result);
  revisit_later (editor, name);
}

void
ir_make_load_untyped (ir_editor, ir_stmt load)
{
  tree *base = innermost_object (gimple_assign_rhs1_ptr (load));
  if (gimple_has_volatile_ops (load)
      || (VAR_P (*base) && DECL_HARD_REGISTER (*base)))
    return;
  if (DECL_P (*base))
    *base = build_simple_mem_ref (build_fold_addr_expr (*base));
  if (TREE_CODE (*base) == MEM_REF || TREE_CODE (*base) == TARGET_MEM_REF)
    TREE_OPERAND (*base, 1)
        = fold_convert (any_alias_type (), TREE_OPERAND (*base, 1));
  update_stmt (load);
}

void
ir_suppress_uninitialized_load (ir_editor, ir_stmt load)
{
  suppress_warning (load, OPT_Wuninitialized);
}

void
remove_stmts_if (bool (*matches) (gimple *))
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (auto at = gsi_start_bb (block); !gsi_end_p (at);)
      if (gimple *stmt = gsi_stmt (at); matches (stmt))
        {
          unlink_stmt_vdef (stmt);
          gsi_remove (&at, true);
          release_defs (stmt);
        }
      else
        gsi_next (&at);
}
