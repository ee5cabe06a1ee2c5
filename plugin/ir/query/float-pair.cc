/* Implements ir/query/float-pair.h.  */

#include "gcc-headers.h"

#include "ir/query/float-pair.h"

static bool
is_float_pair (tree value)
{
  tree type = TREE_TYPE (value);
  return VECTOR_TYPE_P (type) && VECTOR_MODE_P (TYPE_MODE (type))
         && TYPE_MODE (TREE_TYPE (type)) == SFmode
         && known_eq (TYPE_VECTOR_SUBPARTS (type), 2U);
}

bool
ir_has_emulated_float_pairs (void)
{
#ifdef TARGET_MMX_WITH_SSE
  unsigned index;
  tree name;
  if (TARGET_MMX_WITH_SSE && flag_trapping_math)
    FOR_EACH_SSA_NAME (index, name, cfun)
      if (is_float_pair (name))
        return true;
#endif
  return false;
}

static bool
is_simple_permutation (gimple *stmt)
{
  tree mask = gimple_assign_rhs3 (stmt);
  return TREE_CODE (mask) == VECTOR_CST
         && (gimple_assign_rhs1 (stmt) == gimple_assign_rhs2 (stmt)
             || (TREE_INT_CST_LOW (vector_cst_elt (mask, 0)) % 2 == 0
                 && TREE_INT_CST_LOW (vector_cst_elt (mask, 1)) % 2 == 1));
}

static ir_pair_operation
classify_operation (gimple *stmt)
{
  if (is_gimple_call (stmt))
    switch (gimple_call_combined_fn (stmt))
      {
      case CFN_FMA:
      case CFN_FMS:
      case CFN_FNMA:
      case CFN_FNMS:
      case CFN_VEC_ADDSUB:
        return IR_PAIR_ARITHMETIC;
      default:
        return IR_PAIR_NONE;
      }
  switch (gimple_assign_rhs_code (stmt))
    {
    case PLUS_EXPR:
    case MINUS_EXPR:
    case MULT_EXPR:
      return IR_PAIR_ARITHMETIC;
    case NEGATE_EXPR:
    case ABS_EXPR:
      return IR_PAIR_MOVE;
    case VEC_PERM_EXPR:
      return is_simple_permutation (stmt) ? IR_PAIR_MOVE : IR_PAIR_NONE;
    default:
      return gimple_assign_load_p (stmt) && !gimple_has_volatile_ops (stmt)
                 ? IR_PAIR_LOAD
                 : IR_PAIR_NONE;
    }
}

ir_pair_info
ir_describe_pair_operation (ir_stmt stmt)
{
  tree result = is_gimple_assign (stmt) || is_gimple_call (stmt)
                    ? gimple_get_lhs (stmt)
                    : NULL_TREE;
  if (!result || TREE_CODE (result) != SSA_NAME || !is_float_pair (result)
      || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (result)
      || stmt_could_throw_p (cfun, stmt))
    return {};
  ir_pair_info info = { classify_operation (stmt), result, 0, {} };
  if (info.operation > IR_PAIR_LOAD)
    for (unsigned i = 0; i < gimple_num_args (stmt); i++)
      if (is_float_pair (gimple_arg (stmt, i)))
        info.operands[info.operand_count++] = gimple_arg (stmt, i);
  return info;
}
