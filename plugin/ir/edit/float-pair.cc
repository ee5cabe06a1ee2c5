/* Implements ir/edit/float-pair.h.  */

#include "ir/edit/editor-state.h"

#include "vec-perm-indices.h"

#include "ir/edit/emit.h"
#include "ir/edit/float-pair.h"
#include "ir/query/float-pair.h"

static tree
get_wide_type (tree pair)
{
  return build_vector_type (TREE_TYPE (TREE_TYPE (pair)), 4);
}

ir_value
ir_emit_extended_pair (ir_editor editor, ir_value pair)
{
  tree wide
      = build_constructor_va (get_wide_type (pair), 2, NULL_TREE, pair,
                              NULL_TREE, build_zero_cst (TREE_TYPE (pair)));
  return TREE_CODE (pair) == VECTOR_CST
             ? build_vector_from_ctor (TREE_TYPE (wide),
                                       CONSTRUCTOR_ELTS (wide))
             : insert_value (editor, wide);
}

/* The upper lanes come from the same operand as lane 1.  */

static tree
widen_mask (tree mask)
{
  vec_perm_builder lanes (4, 4, 1);
  for (unsigned i = 0; i < 4; i++)
    {
      unsigned lane = TREE_INT_CST_LOW (vector_cst_elt (mask, MIN (i, 1))) % 4;
      lanes.quick_push (lane / 2 * 4 + (i < 2 ? lane % 2 : i));
    }
  return vec_perm_indices_to_tree (
      build_vector_type (TREE_TYPE (TREE_TYPE (mask)), 4),
      vec_perm_indices (lanes, 2, 4));
}

static gimple *
build_wide_stmt (gimple *stmt, tree result, const ir_value *operands)
{
  if (is_gimple_call (stmt))
    {
      auto_vec<tree> arguments;
      for (unsigned i = 0; i < gimple_call_num_args (stmt); i++)
        arguments.safe_push (operands[i]);
      gcall *call = gimple_build_call_internal_vec (
          gimple_call_internal_fn (stmt), arguments);
      gimple_call_set_lhs (call, result);
      return call;
    }
  tree_code code = gimple_assign_rhs_code (stmt);
  return gimple_build_assign (result, code, operands[0], operands[1],
                              code == VEC_PERM_EXPR
                                  ? widen_mask (gimple_assign_rhs3 (stmt))
                                  : NULL_TREE);
}

ir_value
ir_widen_pair_operation (ir_editor editor, ir_stmt stmt,
                         const ir_value *wide_operands)
{
  tree pair = gimple_get_lhs (stmt), wide;
  ir_insert_before (editor, stmt);
  if (gimple_assign_load_p (stmt))
    {
      tree loaded = make_ssa_name (TREE_TYPE (pair));
      gassign *load = gimple_build_assign (loaded, gimple_assign_rhs1 (stmt));
      gimple_set_vuse (load, gimple_vuse (stmt));
      insert_stmt (editor, load);
      wide = ir_emit_extended_pair (editor, loaded);
    }
  else
    {
      wide = make_ssa_name (get_wide_type (pair));
      insert_stmt (editor, build_wide_stmt (stmt, wide, wide_operands));
    }
  gimple_stmt_iterator position = gsi_for_stmt (stmt);
  gsi_replace (
      &position,
      gimple_build_assign (pair, build3 (BIT_FIELD_REF, TREE_TYPE (pair), wide,
                                         TYPE_SIZE (TREE_TYPE (pair)),
                                         bitsize_zero_node)),
      true);
  return wide;
}
