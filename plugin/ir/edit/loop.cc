/* Implements ir/edit/loop.h.  */

#include "ir/edit/editor-state.h"

#include "cfgloopmanip.h"
#include "gimplify.h"
#include "gimplify-me.h"
#include "tree-cfgcleanup.h"
#include "tree-chrec.h"
#include "tree-into-ssa.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa-loop-manip.h"
#include "context.h"
#include "predict.h"
#include "tree-inline.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-loop-niter.h"
#include "tree-ssa-sccvn.h"

#include "ir/query/reference.h"
#include "ir/edit/loop.h"
#include "ir/edit/path.h"

void
ir_copy_loop (ir_editor, ir_block *blocks, unsigned count, ir_block *copies,
              double share)
{
  loop_p loop = blocks[0]->loop_father;
  initialize_original_copy_tables ();
  duplicate_subloops (loop, duplicate_loop (loop, loop_outer (loop)));
  copy_bbs (blocks, count, copies, nullptr, 0, nullptr, loop_outer (loop),
            blocks[count - 1], false);
  add_phi_args_after_copy (copies, count, nullptr);
  free_original_copy_tables ();
  scale_bbs_frequencies (copies, count, convert_probability (share));
  scale_bbs_frequencies (blocks, count, convert_probability (1 - share));
}

void
ir_peel_blocks (ir_editor editor, ir_edge entry_edge, ir_block *blocks,
                unsigned count, ir_block *copies)
{
  loop_p loop = blocks[0]->loop_father;
  for (loop_p inner = loop->inner; inner; inner = inner->next)
    mark_loop_for_removal (inner);
  mark_loop_for_removal (loop);
  initialize_original_copy_tables ();
  copy_bbs (blocks, count, copies, nullptr, 0, nullptr, nullptr,
            entry_edge->src, false);
  add_phi_args_after_copy (copies, count, nullptr);
  free_original_copy_tables ();
  ir_redirect_path (editor, entry_edge, copies[0]);
  scale_bbs_frequencies (
      copies, count, entry_edge->count ().probability_in (blocks[0]->count));
  mark_virtual_operands_for_renaming (cfun);
}

void
ir_rename_copies (ir_editor)
{
  dump_suppressor quiet;
  free_dominance_info (CDI_DOMINATORS);
  update_ssa (TODO_update_ssa);
}

void
ir_eliminate_redundancies (ir_editor)
{
  dump_suppressor quiet;
  cleanup_tree_cfg (TODO_update_ssa);
  update_ssa (TODO_update_ssa);
  calculate_dominance_info (CDI_DOMINATORS);
  loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
  do_rpo_vn (cfun, nullptr, nullptr);
  loop_optimizer_finalize ();
  cleanup_tree_cfg (TODO_update_ssa);
  update_ssa (TODO_update_ssa);
}

/* Between GCC's loop passes the analyses are already set up.  */
static bool owns_analyses;

void
ir_init_loop_analyses (bool closes_ssa)
{
  owns_analyses = !scev_initialized_p ();
  if (!owns_analyses)
    return;
  loop_optimizer_init (LOOPS_NORMAL | LOOPS_HAVE_RECORDED_EXITS);
  if (closes_ssa)
    rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
  scev_initialize ();
}

void
ir_finish_loop_analyses (void)
{
  if (!owns_analyses)
    return;
  scev_finalize ();
  loop_optimizer_finalize ();
}

void
ir_request_unroll (ir_editor editor, ir_loop loop, int64_t trips)
{
  loop->unroll = trips + 2;
  editor->unrolled_loops.safe_push (loop->num);
  /* Some copies of an access that is guarded, or that follows an early exit,
     may be out of bounds, and never run.  */
  basic_block *body = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    for (gimple_stmt_iterator at = gsi_start_bb (body[i]); !gsi_end_p (at);
         gsi_next (&at))
      if (gimple_vuse (gsi_stmt (at))
          && (!single_exit (loop)
              || !dominated_by_p (CDI_DOMINATORS, loop->latch, body[i])))
        for (opt_code warning :
             { OPT_Wstringop_overflow_, OPT_Wuninitialized, OPT_Wnonnull })
          suppress_warning (gsi_stmt (at), warning);
  free (body);
}

void
unroll_requested_loops (ir_editor editor)
{
  dump_suppressor quiet;
  static opt_pass *unroller = make_pass_complete_unrolli (g);
  unroller->execute (cfun);
  /* A request that GCC turned down must not reach its partial unroller.  */
  for (int number : editor->unrolled_loops)
    if (ir_loop kept = get_loop (cfun, number))
      kept->unroll = 0;
  ir_eliminate_redundancies (editor);
}

void
ir_clear_loop_independence (ir_editor, ir_stmt stmt)
{
  for (loop_p loop = gimple_bb (stmt)->loop_father; loop;
       loop = loop_outer (loop))
    {
      loop->safelen = 0;
      loop->can_be_parallel = false;
      if (loop->simduid)
        {
          loop->dont_vectorize = true;
          loop->force_vectorize = false;
        }
    }
}

void
ir_force_vectorization (ir_editor, ir_block header)
{
  header->loop_father->force_vectorize = true;
  cfun->has_force_vectorize_loops = true;
}

static vect_cost_model saved_cost_model;
static int saved_warning_flag;

void
ir_override_forced_cost_model (void)
{
  saved_cost_model
      = std::exchange (flag_simd_cost_model, VECT_COST_MODEL_CHEAP);
  saved_warning_flag = std::exchange (warn_openmp_simd, 0);
}

void
ir_restore_forced_cost_model (void)
{
  flag_simd_cost_model = saved_cost_model;
  warn_openmp_simd = saved_warning_flag;
}
