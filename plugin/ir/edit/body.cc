/* Implements ir/edit/body.h.  */

#include "ir/edit/editor-state.h"

#include "alloc-pool.h"
#include "cgraph.h"
#include "context.h"
#include "gimplify.h"
#include "sreal.h"
#include "symbol-summary.h"
#include "tree-vrp.h"
#include "ipa-cp.h"
#include "ipa-prop.h"
#include "ipa-fnsummary.h"
#include "ipa-inline.h"
#include "tree-cfgcleanup.h"
#include "tree-inline.h"
#include "tree-into-ssa.h"
#include "tree-ssa.h"
#include "value-prof.h"

#include "ir/edit/body.h"
#include "ir/query/reference.h"

void
ir_force_edge (ir_editor, ir_edge taken)
{
  gimple *stmt = gsi_stmt (gsi_last_bb (taken->src));
  if (gcond *test = dyn_cast<gcond *> (stmt))
    {
      if (taken->flags & EDGE_TRUE_VALUE)
        gimple_cond_make_true (test);
      else
        gimple_cond_make_false (test);
    }
  else
    {
      /* Leave the default label alone, and let it lead to TAKEN.  */
      gswitch *choice = as_a<gswitch *> (stmt);
      gimple_switch_set_num_labels (choice, 1);
      CASE_LABEL (gimple_switch_default_label (choice))
          = gimple_block_label (taken->dest);
      free_dominance_info (CDI_DOMINATORS);
      loops_state_set (LOOPS_NEED_FIXUP);
      for (edge_iterator at = ei_start (taken->src->succs); !ei_end_p (at);)
        if (ei_edge (at) == taken)
          ei_next (&at);
        else
          remove_edge (ei_edge (at));
      taken->probability = profile_probability::always ();
    }
  update_stmt (stmt);
}

void
ir_set_callee (ir_editor, ir_stmt call, ir_function callee)
{
  gimple_call_set_fndecl (call, callee->decl);
  update_stmt (call);
  /* The callee may be pure, unable to throw or unable to return.  */
  mark_virtual_operands_for_renaming (cfun);
  if (gimple_call_noreturn_p (call))
    fixup_noreturn_call (call);
  if (maybe_clean_eh_stmt (call))
    {
      /* With dominators GCC would delete the handler at once, and the caller
         may still edit its statements.  */
      free_dominance_info (CDI_DOMINATORS);
      loops_state_set (LOOPS_NEED_FIXUP);
      gimple_purge_dead_eh_edges (gimple_bb (call));
    }
}

void
ir_add_direct_call (ir_editor, ir_stmt call, ir_function method, ir_value vptr,
                    ir_decl vtable, int64_t offset)
{
  free_dominance_info (CDI_DOMINATORS);
  loops_state_set (LOOPS_NEED_FIXUP);
  mark_virtual_operands_for_renaming (cfun);
  gcall *direct
      = gimple_ic (as_a<gcall *> (call), method, profile_probability::even ());
  /* gimple_ic copies a landing pad, but not a region that must not throw.  */
  int landing_pad = lookup_stmt_eh_lp (call);
  if (landing_pad < 0 && stmt_could_throw_p (cfun, direct)
      && !lookup_stmt_eh_lp (direct))
    add_stmt_to_eh_lp (direct, landing_pad);
  /* gimple_ic compares the addresses of functions, which may differ between
     shared objects.  */
  gcond *test
      = as_a<gcond *> (*gsi_last_bb (single_pred (gimple_bb (direct))));
  tree entry = build2 (MEM_REF, TREE_TYPE (TREE_TYPE (vptr)),
                       build_fold_addr_expr (vtable),
                       build_int_cst (ptr_type_node, offset));
  gimple_cond_set_condition (test, EQ_EXPR, vptr,
                             build_fold_addr_expr (entry));
  update_stmt (test);
}

void
ir_bind_pointer (ir_editor, ir_stmt stmt, ir_value pointer, ir_decl local,
                 int64_t offset)
{
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    {
      tree base = gimple_op (stmt, i);
      while (base && handled_component_p (base))
        base = TREE_OPERAND (base, 0);
      if (!base || TREE_CODE (base) != MEM_REF
          || TREE_OPERAND (base, 0) != pointer)
        continue;
      tree old_offset = TREE_OPERAND (base, 1);
      TREE_OPERAND (base, 0) = build_fold_addr_expr (local);
      TREE_OPERAND (base, 1) = wide_int_to_tree (
          TREE_TYPE (old_offset), wi::to_wide (old_offset) + offset);
      MR_DEPENDENCE_CLIQUE (base) = MR_DEPENDENCE_BASE (base) = 0;
    }
  update_stmt (stmt);
}

void
ir_update_call_graph (ir_editor)
{
  cgraph_edge::rebuild_edges ();
  compute_fn_summary (cgraph_node::get (cfun->decl), true);
}

/* Do what the pass manager does for the flags TODO of a pass.  */

static void
finish_pass (unsigned todo)
{
  if (todo & TODO_cleanup_cfg)
    cleanup_tree_cfg (TODO_update_ssa);
  if (need_ssa_update_p (cfun))
    update_ssa (TODO_update_ssa);
  if (todo & TODO_update_address_taken)
    execute_update_addresses_taken ();
}

/* Run a new instance of one of GCC's passes, if its option is on.  */

static void
run_pass (gimple_opt_pass *(*create_pass) (gcc::context *))
{
  opt_pass *pass = create_pass (g);
  if (pass->gate (cfun))
    finish_pass (pass->execute (cfun) | pass->todo_flags_finish);
  delete pass;
}

void
ir_inline_bodies (ir_editor editor, const ir_stmt *calls, size_t count)
{
  dump_suppressor quiet;
  cgraph_node *node = cgraph_node::get (cfun->decl);
  finish_pass (TODO_cleanup_cfg);
  ir_update_call_graph (editor);
  for (size_t i = 0; i < count; i++)
    if (cgraph_edge *call = node->get_edge (calls[i]);
        call && call->callee
        && cgraph_inline_failed_type (call->inline_failed) != CIF_FINAL_ERROR)
      inline_call (call, false, nullptr, nullptr, false);
  node->remove_all_references ();
  unsigned todo = optimize_inline_calls (cfun->decl);
  finish_pass (todo | execute_fixup_cfg () | TODO_cleanup_cfg);
}

void
ir_propagate_values (ir_editor)
{
  dump_suppressor quiet;
  for (auto create_pass : { make_pass_ccp, make_pass_forwprop })
    run_pass (create_pass);
  if (flag_tree_pta)
    compute_may_aliases ();
  run_pass (make_pass_fre);
}

void
ir_run_dse (ir_editor)
{
  dump_suppressor quiet;
  run_pass (make_pass_dse);
}

void
ir_run_dce (ir_editor)
{
  dump_suppressor quiet;
  run_pass (make_pass_dce);

  finish_pass (TODO_cleanup_cfg | TODO_update_address_taken);
}
