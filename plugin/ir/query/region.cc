/* Implements ir/query/region.h.  */

#include "gcc-headers.h"

#include "ir/query/region.h"

/* From builtins.h, which needs the headers of MPC.  */
bool is_inexpensive_builtin (tree decl);

bool
ir_can_copy_block (ir_block block)
{
  return can_duplicate_block_p (block);
}

bool
ir_has_loop_pragma (ir_block block)
{
  loop_p loop = block->loop_father;
  return loop->unroll || loop->safelen || loop->simduid
         || loop->force_vectorize || loop->dont_vectorize
         || loop->can_be_parallel || loop->in_oacc_kernels_region;
}

bool
ir_is_unreachable_block (ir_block block)
{
  return EDGE_COUNT (block->succs) == 0
         && gimple_seq_unreachable_p (bb_seq (block));
}

bool
ir_is_intrinsic_call (ir_stmt call)
{
  return !gimple_has_side_effects (call)
         && (gimple_call_internal_p (call)
             || is_inexpensive_builtin (gimple_call_fndecl (call)));
}
