/* Implements ir/edit/allocation.h.  */

#include "ir/edit/editor-state.h"

#include "gimplify.h"
#include "opts.h"
#include "stor-layout.h"
#include "tree-into-ssa.h"
#include "tree-ssa.h"

#include "ir/edit/allocation.h"
#include "ir/edit/emit.h"
#include "ir/query/allocation.h"

static int saved_allocation_dce, saved_malloc_dce;

void
ir_disable_allocation_dce (void)
{
  saved_allocation_dce = std::exchange (flag_allocation_dce, 0);
  saved_malloc_dce = std::exchange (flag_malloc_dce, 0);
}

void
ir_restore_allocation_dce (void)
{
  flag_allocation_dce = saved_allocation_dce;
  flag_malloc_dce = saved_malloc_dce;
}

void
ir_forget_points_to_sets (ir_editor)
{
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME (version, name, cfun)
    if (POINTER_TYPE_P (TREE_TYPE (name)) && SSA_NAME_PTR_INFO (name))
      pt_solution_reset (&SSA_NAME_PTR_INFO (name)->pt);
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple *stmt = bb_seq (block); stmt; stmt = stmt->next)
      if (gcall *call = dyn_cast<gcall *> (stmt))
        gimple_call_reset_alias_info (call);
  pt_solution_reset (&cfun->gimple_df->escaped);
  pt_solution_reset (&cfun->gimple_df->escaped_return);
  cfun->gimple_df->ipa_pta = false;
}

ir_decl
ir_create_buffer (ir_editor, ir_stmt allocation, int64_t size,
                  int64_t alignment)
{
  /* A record of its own, so that no clobber in the source has the type of the
     whole variable and ends its live range.  */
  tree bytes = build_array_type (unsigned_char_type_node,
                                 build_index_type (size_int (size - 1)), true);
  tree type = make_node (RECORD_TYPE);
  TYPE_TYPELESS_STORAGE (type) = 1;
  finish_builtin_struct (type, "heap_buffer",
                         build_decl (BUILTINS_LOCATION, FIELD_DECL,
                                     get_identifier ("bytes"), bytes),
                         NULL_TREE);
  tree buffer = create_tmp_var (type);
  DECL_NAME (buffer) = get_identifier ("heap_buffer");
  DECL_SOURCE_LOCATION (buffer)
      = LOCATION_LOCUS (gimple_location (allocation));
  SET_DECL_ALIGN (buffer, alignment * BITS_PER_UNIT);
  DECL_USER_ALIGN (buffer) = 1;
  TREE_ADDRESSABLE (buffer) = 1;
  suppress_warning (buffer, OPT_Wuninitialized);
  return buffer;
}

bool
ir_is_buffer (ir_decl local)
{
  return DECL_ARTIFICIAL (local)
         && DECL_NAME (local) == get_identifier ("heap_buffer");
}

void
ir_protect_buffers (ir_editor)
{
  if (flag_stack_protect > 0 && flag_stack_protect != SPCT_FLAG_EXPLICIT)
    return;
  /* GCC restores the option when it leaves the function.  */
  flag_stack_protect = SPCT_FLAG_DEFAULT;
  optimization_current_node = DECL_FUNCTION_SPECIFIC_OPTIMIZATION (cfun->decl)
      = build_optimization_node (&global_options, &global_options_set);
}

/* Give CALL a block of its own, which has one predecessor.  Return the edge on
   which CALL returns; its destination has no other predecessor and no PHI.  */

static edge
isolate_call (gimple *call)
{
  free_dominance_info (CDI_DOMINATORS);
  mark_virtual_operands_for_renaming (cfun);
  loops_state_set (LOOPS_NEED_FIXUP);
  gimple_stmt_iterator previous = gsi_for_stmt (call);
  gsi_prev (&previous);
  if (gsi_end_p (previous))
    split_block_after_labels (gimple_bb (call));
  else
    split_block (gimple_bb (call), gsi_stmt (previous));
  if (!stmt_ends_bb_p (call))
    return split_block (gimple_bb (call), call);
  return single_pred_edge (
      split_edge (find_fallthru_edge (gimple_bb (call)->succs)));
}

ir_edge
ir_remove_call (ir_editor editor, ir_stmt call, ir_value result)
{
  edge normal = isolate_call (call);
  gimple_stmt_iterator position = gsi_for_stmt (call);
  unlink_stmt_vdef (call);
  if (tree name = gimple_call_lhs (call))
    {
      SSA_NAME_PTR_INFO (name) = nullptr;
      gsi_replace (&position,
                   gimple_build_assign (name, unshare_expr (result)), true);
      revisit_later (editor, name);
    }
  else
    gsi_remove (&position, true);
  gimple_purge_dead_eh_edges (normal->src);
  return normal;
}

ir_edge
ir_skip_call_if (ir_editor, ir_stmt call, ir_value condition, ir_value result)
{
  edge normal = isolate_call (call);
  basic_block call_block = normal->src, join = normal->dest;
  edge to_call = single_pred_edge (call_block);
  basic_block head = to_call->src, bypass = create_empty_bb (head);
  add_bb_to_loop (bypass, head->loop_father);

  gimple_stmt_iterator end = gsi_last_bb (head);
  /* The CFG cleanup must not delete CALL before virtual operands are renamed,
     as it would for a constant CONDITION.  */
  tree flag = make_ssa_name (boolean_type_node);
  gsi_insert_after (&end, gimple_build_assign (flag, condition), GSI_NEW_STMT);
  gcond *test = gimple_build_cond (NE_EXPR, flag, boolean_false_node,
                                   NULL_TREE, NULL_TREE);
  gimple_set_location (test, gimple_location (call));
  gsi_insert_after (&end, test, GSI_NEW_STMT);
  edge to_bypass = make_edge (head, bypass, EDGE_TRUE_VALUE);
  to_bypass->probability = profile_probability::likely ();
  to_call->flags = EDGE_FALSE_VALUE;
  to_call->probability = to_bypass->probability.invert ();
  bypass->count = to_bypass->count ();
  call_block->count = to_call->count ();
  edge skipped = make_single_succ_edge (bypass, join, EDGE_FALLTHRU);

  if (tree name = gimple_call_lhs (call))
    {
      SSA_NAME_PTR_INFO (name) = nullptr;
      tree returned = copy_ssa_name (name);
      gimple_call_set_lhs (call, returned);
      update_stmt (call);
      gphi *phi = create_phi_node (name, join);
      add_phi_arg (phi, returned, normal, UNKNOWN_LOCATION);
      add_phi_arg (phi, unshare_expr (result), skipped, UNKNOWN_LOCATION);
    }
  return skipped;
}

void
ir_emit_clear (ir_editor editor, ir_decl buffer, ir_value length)
{
  insert_stmt (editor,
               gimple_build_call (builtin_decl_explicit (BUILT_IN_MEMSET), 3,
                                  build_fold_addr_expr (buffer),
                                  integer_zero_node, length));
}

ir_value
ir_emit_string_length (ir_editor editor, ir_value string, ir_value limit)
{
  gcall *call = gimple_build_call (builtin_decl_explicit (BUILT_IN_STRNLEN), 2,
                                   unshare_expr (string), limit);
  gimple_call_set_lhs (call, make_ssa_name (size_type_node));
  insert_stmt (editor, call);
  suppress_warning (call);
  return gimple_call_lhs (call);
}

ir_stmt
ir_emit_block_copy (ir_editor editor, ir_value block, ir_value source,
                    ir_value size)
{
  gcall *call = gimple_build_call (builtin_decl_explicit (BUILT_IN_MEMCPY), 3,
                                   block, unshare_expr (source), size);
  insert_stmt (editor, call);
  suppress_warning (call);
  return call;
}

void
ir_emit_terminator (ir_editor editor, ir_value string, ir_value length)
{
  tree end = insert_value (
      editor,
      build2 (POINTER_PLUS_EXPR, TREE_TYPE (string), unshare_expr (string),
              ir_emit_convert (editor, sizetype, length)));
  tree character
      = build2 (MEM_REF, char_type_node, end,
                build_zero_cst (build_pointer_type (char_type_node)));
  gimple *store
      = gimple_build_assign (character, build_zero_cst (char_type_node));
  insert_stmt (editor, store);
  suppress_warning (store);
}

void
ir_forward_returned_argument (ir_editor editor, ir_stmt stmt)
{
  gcall *call = dyn_cast<gcall *> (stmt);
  tree result = call ? gimple_call_lhs (call) : NULL_TREE;
  if (!result || TREE_CODE (result) != SSA_NAME || stmt_ends_bb_p (call))
    return;
  int flags = gimple_call_return_flags (call);
  if (!(flags & ERF_RETURNS_ARG))
    return;
  tree argument = gimple_call_arg (call, flags & ERF_RETURN_ARG_MASK);
  gimple_call_set_lhs (call, NULL_TREE);
  update_stmt (call);
  ir_insert_after (editor, call);
  insert_stmt (editor, gimple_build_assign (result, unshare_expr (argument)));
}

void
ir_set_argument (ir_editor, ir_stmt call, unsigned index, ir_value value)
{
  gimple_call_set_arg (call, index, value);
  update_stmt (call);
}

void
ir_hide_argument (ir_editor editor, ir_stmt call, unsigned index)
{
  tree argument = gimple_call_arg (call, index);
  tree hidden = make_ssa_name (TREE_TYPE (argument));
  ir_insert_before (editor, call);
  insert_empty_asm (editor, "=r", hidden, argument);
  ir_set_argument (editor, call, index, hidden);
}

void
ir_emit_storage_end (ir_editor editor, ir_decl decl)
{
  insert_stmt (
      editor, gimple_build_assign (decl, build_clobber (TREE_TYPE (decl),
                                                        CLOBBER_STORAGE_END)));
  mark_virtual_operands_for_renaming (cfun);
}

/* GCC sets no such flag on a clobber.  */

void
ir_emit_temporary_clobber (ir_editor editor, ir_decl decl)
{
  tree clobber = build_clobber (TREE_TYPE (decl), CLOBBER_STORAGE_END);
  TREE_PRIVATE (clobber) = 1;
  insert_stmt (editor, gimple_build_assign (decl, clobber));
  mark_virtual_operands_for_renaming (cfun);
}

void
ir_remove_temporary_clobbers (void)
{
  remove_stmts_if (
      [] (gimple *stmt)
        {
          return gimple_clobber_p (stmt)
                 && TREE_PRIVATE (gimple_assign_rhs1 (stmt));
        });
}

void
ir_suppress_bounds_warnings (ir_editor editor, ir_stmt stmt)
{
  /* The format checks ignore suppression, so hide each string that may be in a
     buffer, and each size that may have been compared with a buffer's.  */
  if (gimple_call_builtin_p (stmt, BUILT_IN_NORMAL)
      && fndecl_built_in_p (gimple_call_fndecl (stmt), BUILT_IN_SPRINTF,
                            BUILT_IN_SPRINTF_CHK, BUILT_IN_SNPRINTF,
                            BUILT_IN_SNPRINTF_CHK))
    for (unsigned i = 0; i < gimple_call_num_args (stmt); i++)
      if (tree argument = gimple_call_arg (stmt, i);
          TREE_CODE (argument) == SSA_NAME
          && (POINTER_TYPE_P (TREE_TYPE (argument))
              || types_compatible_p (TREE_TYPE (argument), size_type_node)))
        ir_hide_argument (editor, stmt, i);
  suppress_warning (stmt, OPT_Wstringop_overflow_);
  suppress_warning (stmt, OPT_Warray_bounds_);
}
