/* Implements ir/query/integer.h.  */

#include "gcc-headers.h"

#include "internal-fn.h"

#include "ir/query/branch.h"
#include "ir/query/integer.h"

bool
ir_is_signed_type (ir_datatype type)
{
  return !TYPE_UNSIGNED (type);
}

bool
ir_is_overflow_undefined (ir_datatype type)
{
  return TYPE_OVERFLOW_UNDEFINED (type);
}

bool
ir_get_edge_comparison (ir_edge edge, ir_comparison *comparison)
{
  gcond *branch = safe_dyn_cast<gcond *> (ir_get_final_stmt (edge->src));
  if (!branch)
    return false;
  tree left = gimple_cond_lhs (branch), right = gimple_cond_rhs (branch);
  if (!INTEGRAL_TYPE_P (TREE_TYPE (left))
      && !POINTER_TYPE_P (TREE_TYPE (left)))
    return false;
  tree_code code = gimple_cond_code (branch);
  if (edge->flags & EDGE_FALSE_VALUE)
    code = invert_tree_comparison (code, false);
  if (code == GT_EXPR || code == GE_EXPR)
    {
      code = swap_tree_comparison (code);
      std::swap (left, right);
    }
  *comparison = { code == EQ_EXPR   ? IR_EQUAL
                  : code == NE_EXPR ? IR_NOT_EQUAL
                  : code == LT_EXPR ? IR_LESS
                                    : IR_LESS_EQUAL,
                  left, right };
  return true;
}

ir_datatype
ir_get_bit_scan_type (void)
{
  auto is_supported = [] (internal_fn function)
    {
      return direct_internal_fn_supported_p (function, long_unsigned_type_node,
                                             OPTIMIZE_FOR_SPEED);
    };
  return builtin_decl_explicit_p (BUILT_IN_CTZL)
                 && (is_supported (IFN_CTZ) || is_supported (IFN_CLZ))
             ? long_unsigned_type_node
             : NULL_TREE;
}

int
ir_get_integer_register_count (void)
{
  return hard_reg_set_popcount (reg_class_contents[GENERAL_REGS]
                                & ~fixed_reg_set);
}
