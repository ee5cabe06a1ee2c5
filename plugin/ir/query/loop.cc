/* Implements ir/query/loop.h.  */

#include "ir/query/reference.h"

#include "rtl.h"
#include "optabs-query.h"
#include "gimplify.h"
#include "predict.h"
#include "tree-into-ssa.h"
#include "tree-ssa-loop-niter.h"
#include "cfgloopmanip.h"
#include "gimplify-me.h"
#include "tree-cfgcleanup.h"
#include "tree-chrec.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa-loop-manip.h"
#include "context.h"
#include "tree-inline.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-sccvn.h"

#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "builtins.h"

#include "ir/query/loop.h"
#include "ir/query/reference.h"

bool
ir_has_loops (void)
{
  return number_of_loops (cfun) > 1;
}

bool
ir_has_nested_loops (void)
{
  for (loop_p loop = current_loops->tree_root->inner; loop; loop = loop->next)
    if (loop->inner)
      return true;
  return false;
}

static bool
is_parallel (loop_p candidate)
{
  return candidate->safelen > 1 || candidate->can_be_parallel
         || candidate->in_oacc_kernels_region;
}

bool
ir_has_parallel_loops (void)
{
  for (loop_p candidate : loops_list (cfun, 0))
    if (is_parallel (candidate))
      return true;
  return false;
}

bool
ir_is_in_parallel_loop (ir_stmt stmt)
{
  for (loop_p loop = gimple_bb (stmt)->loop_father; loop;
       loop = loop_outer (loop))
    if (is_parallel (loop))
      return true;
  return false;
}

bool
ir_has_empty_loop_header (void)
{
  for (loop_p loop : *get_loops (cfun))
    if (loop && loop->num && loop->header && !ir_get_final_stmt (loop->header))
      return true;
  return false;
}

bool
ir_can_copy_loop (ir_block header)
{
  loop_p loop = header->loop_father;
  if (loop->header != header || loop->simduid || loop->safelen || loop->unroll
      || loop->force_vectorize || loop->dont_vectorize
      || loop->in_oacc_kernels_region || bb_has_eh_pred (header)
      || bb_has_abnormal_pred (header))
    return false;
  calculate_dominance_info (CDI_DOMINATORS);
  basic_block *body = get_loop_body (loop);
  bool is_copyable = can_copy_bbs_p (body, loop->num_nodes);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    {
      is_copyable &= !has_abnormal_or_eh_outgoing_edge_p (body[i]);
      for (gimple *stmt = bb_seq (body[i]); stmt; stmt = stmt->next)
        is_copyable &= !may_define_label (stmt);
    }
  free (body);
  return is_copyable;
}

bool
ir_has_profile (void)
{
  return profile_status_for_fn (cfun) == PROFILE_READ;
}

double
ir_get_edge_probability (ir_edge edge)
{
  return edge->probability.initialized_p ()
             ? edge->probability.to_reg_br_prob_base ()
                   / double (REG_BR_PROB_BASE)
             : -1;
}

double
ir_get_expected_probability (void)
{
  return param_builtin_expect_probability / 100.0;
}

double
ir_get_stated_probability (ir_stmt stmt)
{
  if (!gimple_call_builtin_p (stmt, BUILT_IN_EXPECT_WITH_PROBABILITY)
      || TREE_CODE (gimple_call_arg (stmt, 2)) != REAL_CST)
    return -1;
  REAL_VALUE_TYPE scale, scaled;
  real_from_integer (&scale, VOIDmode, REG_BR_PROB_BASE, SIGNED);
  real_arithmetic (&scaled, MULT_EXPR,
                   TREE_REAL_CST_PTR (gimple_call_arg (stmt, 2)), &scale);
  return real_to_integer (&scaled) / double (REG_BR_PROB_BASE);
}

bool
ir_is_block_cold (ir_block block)
{
  return optimize_bb_for_size_p (block);
}

bool
ir_may_vectorize_searches (void)
{
  machine_mode mode = targetm.vectorize.preferred_simd_mode (SImode), mask;
  if (flag_vect_cost_model == VECT_COST_MODEL_VERY_CHEAP
      || !VECTOR_MODE_P (mode)
      || !targetm.vectorize.get_mask_mode (mode).exists (&mask))
    return false;
  return optab_handler (cbranch_optab, mask) != CODE_FOR_nothing
         || optab_handler (vec_cbranch_any_optab, mask) != CODE_FOR_nothing;
}

bool
ir_has_very_cheap_default_model (void)
{
  return flag_tree_loop_vectorize
         && flag_vect_cost_model == VECT_COST_MODEL_VERY_CHEAP
         && !global_options_set.x_flag_vect_cost_model;
}

bool
ir_has_forced_vector_loops (void)
{
  return cfun->has_force_vectorize_loops;
}

int64_t
ir_get_iteration_bound (ir_block header)
{
  loop_p loop = header->loop_father;
  return loop && loop->header == header
             ? get_likely_max_loop_iterations_int (loop)
             : -1;
}

/* Whether CALL computes from numbers or is a block operation.  GCC checks the
   constant arguments of other calls, and would warn about copies that never
   run.  */

static bool
is_operation (gcall *call)
{
  if (!gimple_vuse (call) || gimple_call_noreturn_p (call))
    return true;
  if (!gimple_call_builtin_p (call, BUILT_IN_NORMAL))
    return !gimple_vdef (call) && gimple_call_internal_p (call);
  tree callee = gimple_call_fndecl (call);
  return fndecl_built_in_p (callee, BUILT_IN_MEMCPY, BUILT_IN_MEMMOVE,
                            BUILT_IN_MEMSET, BUILT_IN_MEMCMP)
         || is_inexpensive_builtin (callee)
         || SCALAR_FLOAT_TYPE_P (gimple_call_return_type (call));
}

ir_counted_loop
ir_count_loop (ir_loop loop)
{
  dump_suppressor quiet;
  ir_counted_loop info = {};
  edge exit = nullptr;
  tree latches = find_loop_niter (loop, &exit);
  info.is_constant
      = tree_fits_uhwi_p (latches) && tree_to_uhwi (latches) < USHRT_MAX;
  info.max_trip_count = info.is_constant ? tree_to_shwi (latches)
                                         : max_loop_iterations_int (loop);
  if (edge only = single_exit (loop))
    {
      exit = only;
      info.single_exit_condition = gsi_stmt (gsi_last_bb (only->src));
    }
  /* A test at the top runs once more than the body does.  */
  if (info.max_trip_count >= 0 && exit && empty_block_p (loop->latch)
      && single_pred_p (loop->latch) && single_pred (loop->latch) == exit->src)
    info.max_trip_count++;
  info.outer = loop_depth (loop) > 1 ? loop_outer (loop) : nullptr;
  info.has_inner_loop = loop->inner;
  info.block_count = loop->num_nodes;
  info.has_pragma = loop->unroll || loop->force_vectorize;
  info.is_cold = optimize_loop_for_size_p (loop);

  basic_block *body = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    for (gimple_stmt_iterator at = gsi_start_bb (body[i]); !gsi_end_p (at);
         gsi_next (&at))
      {
        gcall *call = dyn_cast<gcall *> (gsi_stmt (at));
        info.size += estimate_num_insns (gsi_stmt (at), &eni_size_weights);
        info.has_calls |= call && !is_operation (call);
      }
  free (body);
  return info;
}

bool
ir_get_constant_induction (ir_value name, ir_block block, int64_t *initial,
                           int64_t *step)
{
  dump_suppressor quiet;
  loop_p loop = block->loop_father;
  affine_iv induction;
  if (!ir_dominates (block, loop->latch)
      || !simple_iv (loop, loop, name, &induction, false)
      || !cst_and_fits_in_hwi (induction.base)
      || !cst_and_fits_in_hwi (induction.step))
    return false;
  *initial = int_cst_value (induction.base);
  *step = int_cst_value (induction.step);
  return true;
}
