/* Implements ir/query/float.h.  */

#include "gcc-headers.h"

#include "internal-fn.h"

#include "ir/query/float.h"

static bool
is_plain_float (tree value)
{
  tree type = TREE_TYPE (value);
  return SCALAR_FLOAT_TYPE_P (type)
         && (TYPE_MODE (type) == SFmode || TYPE_MODE (type) == DFmode);
}

static ir_float_operator
classify_comparison (tree_code code, tree operand)
{
  return (code == LT_EXPR || code == LE_EXPR || code == GT_EXPR
          || code == GE_EXPR)
                 && is_plain_float (operand)
             ? IR_FLOAT_ORDER
             : IR_FLOAT_NONE;
}

ir_float_operator
ir_get_float_operator (ir_stmt stmt)
{
  if (gimple_code (stmt) == GIMPLE_COND)
    return classify_comparison (gimple_cond_code (stmt),
                                gimple_cond_lhs (stmt));
  if (!is_gimple_assign (stmt))
    return IR_FLOAT_NONE;
  tree_code code = gimple_assign_rhs_code (stmt);
  tree operand = gimple_assign_rhs1 (stmt);
  if (code == FLOAT_EXPR || CONVERT_EXPR_CODE_P (code))
    return is_plain_float (gimple_assign_lhs (stmt))
                   && (code == FLOAT_EXPR || is_plain_float (operand))
               ? IR_FLOAT_CONVERT
               : IR_FLOAT_NONE;
  if (!is_plain_float (operand))
    return IR_FLOAT_NONE;
  switch (code)
    {
    case NEGATE_EXPR:
      return IR_FLOAT_NEGATE;
    case PLUS_EXPR:
      return IR_FLOAT_ADD;
    case MINUS_EXPR:
      return IR_FLOAT_SUBTRACT;
    case MULT_EXPR:
      return IR_FLOAT_MULTIPLY;
    case RDIV_EXPR:
      return IR_FLOAT_DIVIDE;
    case FIX_TRUNC_EXPR:
      return IR_FLOAT_CONVERT;
    default:
      return classify_comparison (code, operand);
    }
}

ir_float_class
ir_classify_float (ir_value value)
{
  if (TREE_CODE (value) != REAL_CST)
    return IR_FLOAT_VARIABLE;
  const REAL_VALUE_TYPE *number = TREE_REAL_CST_PTR (value);
  if (real_isnan (number)
      || real_isdenormal (number, TYPE_MODE (TREE_TYPE (value))))
    return IR_FLOAT_SPECIAL;
  if (real_isinf (number))
    return IR_FLOAT_INFINITE;
  return real_iszero (number) ? IR_FLOAT_ZERO : IR_FLOAT_NORMAL;
}

ir_value
ir_build_float (ir_datatype type, double value)
{
  return build_real (type, value != 0                  ? dconst1
                           : __builtin_signbit (value) ? dconstm0
                                                       : dconst0);
}

bool
ir_may_contract (ir_datatype type)
{
  return flag_fp_contract_mode == FP_CONTRACT_FAST
         && direct_internal_fn_supported_p (IFN_FMA, type, OPTIMIZE_FOR_BOTH);
}

bool
ir_selects_floats_bitwise (void)
{
#ifdef TARGET_SSE_MATH
  return TARGET_SSE_MATH && TARGET_SSE2;
#else
  return false;
#endif
}
