/* Implements the description of statements in ir/query/flow.h.  */

#include "ir/query/flow-calls.h"

#include "cgraph.h"

#include "ir/query/reference.h"
#include "ir/query/value.h"

static constexpr int64_t max_alignment_mask = 63;

static bool
is_integer_or_pointer (tree type)
{
  return INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type);
}

static void
set_result (ir_flow *flow, tree result)
{
  flow->result = describe_term (result);
  tree type = TREE_TYPE (result);
  if (!is_integer_or_pointer (type))
    return;
  flow->value_bits = MIN (TYPE_PRECISION (type) - !TYPE_UNSIGNED (type), 62);
  flow->is_pointer_sized = TYPE_PRECISION (type) == POINTER_SIZE;
}

/* If STMT is X & -2**K, (X >> K) * 2**K or X / 2**K * 2**K, add X, 2**K and
   any quotient as operands.  */

static bool
match_alignment (term_list &operands, gimple *stmt)
{
  tree value = gimple_assign_rhs1 (stmt);
  int64_t factor;
  if (!get_small_offset (gimple_assign_rhs2 (stmt), &factor))
    return false;
  if (gimple_assign_rhs_code (stmt) == BIT_AND_EXPR)
    factor = -factor;
  else
    {
      gimple *quotient = ir_get_definition (value);
      if (!quotient || !is_gimple_assign (quotient))
        return false;
      tree_code code = gimple_assign_rhs_code (quotient);
      int64_t divisor;
      if ((code != RSHIFT_EXPR && code != TRUNC_DIV_EXPR)
          || !TYPE_UNSIGNED (TREE_TYPE (value))
          || !get_small_offset (gimple_assign_rhs2 (quotient), &divisor)
          || divisor != (code == RSHIFT_EXPR ? exact_log2 (factor) : factor))
        return false;
      value = gimple_assign_rhs1 (quotient);
    }
  if (factor <= 0 || !pow2p_hwi (factor))
    return false;
  add_operand (operands, value);
  add_integer_operand (operands, factor);
  if (value != gimple_assign_rhs1 (stmt))
    add_operand (operands, gimple_assign_rhs1 (stmt));
  return true;
}

static ir_flow_kind
describe_comparison (term_list &operands, tree_code code, tree left,
                     tree right)
{
  if ((code != EQ_EXPR && code != NE_EXPR)
      || !is_integer_or_pointer (TREE_TYPE (left)))
    return IR_FLOW_COMPUTE;
  add_operand (operands, left);
  add_operand (operands, right);
  return code == EQ_EXPR ? IR_FLOW_EQUAL : IR_FLOW_NOT_EQUAL;
}

/* Whether the result of STMT has the significant bits of an operand.  */

static bool
keeps_address (gimple *stmt)
{
  use_operand_p use;
  gimple *user;
  int64_t factor;
  switch (gimple_assign_rhs_code (stmt))
    {
    case RSHIFT_EXPR:
    case TRUNC_DIV_EXPR:
      /* The first half of an alignment.  */
      return single_imm_use (gimple_assign_lhs (stmt), &use, &user)
             && is_gimple_assign (user)
             && gimple_assign_rhs_code (user) == MULT_EXPR
             && get_small_offset (gimple_assign_rhs2 (user), &factor)
             && IN_RANGE (factor, 1, max_alignment_mask + 1);
    case BIT_IOR_EXPR:
    case BIT_NOT_EXPR:
    case BIT_XOR_EXPR:
    case COND_EXPR:
    case CONSTRUCTOR:
    case MAX_EXPR:
    case MINUS_EXPR:
    case MIN_EXPR:
    case NEGATE_EXPR:
      return true;
    default:
      return false;
    }
}

static ir_flow_kind
describe_assignment (term_list &operands, gimple *stmt, ir_flow *flow)
{
  tree_code code = gimple_assign_rhs_code (stmt);
  tree first = gimple_assign_rhs1 (stmt), second = gimple_assign_rhs2 (stmt);
  int64_t offset;
  if (code == CONSTRUCTOR && CONSTRUCTOR_NELTS (first) == 0)
    {
      add_integer_operand (operands, 0);
      return IR_FLOW_MOVE;
    }
  /* Speculative devirtualization tests the callee in this form.  */
  if (code == OBJ_TYPE_REF)
    {
      add_operand (operands, OBJ_TYPE_REF_EXPR (first));
      return IR_FLOW_COMPUTE;
    }
  if ((gimple_assign_single_p (stmt)
       && (is_gimple_val (first) || code == ADDR_EXPR
           || is_memory_operand (first)))
      || (CONVERT_EXPR_CODE_P (code)
          && is_integer_or_pointer (TREE_TYPE (first))))
    {
      flow->extracts_bits = flow->value_bits && !flow->is_pointer_sized
                            && !flow->result.is_memory;
      add_operand (operands, first);
      return IR_FLOW_MOVE;
    }
  if ((code == POINTER_PLUS_EXPR || code == PLUS_EXPR)
      && flow->is_pointer_sized && get_small_offset (second, &offset))
    {
      add_operand (operands, first);
      operands.last ().offset += offset;
      operands.last ().is_integer |= code == PLUS_EXPR;
      return IR_FLOW_MOVE;
    }
  if ((code == POINTER_PLUS_EXPR || code == PLUS_EXPR)
      && flow->is_pointer_sized)
    {
      add_operand (operands, first);
      add_operand (operands, second);
      return code == PLUS_EXPR ? IR_FLOW_ADD : IR_FLOW_ADVANCE;
    }
  if (TREE_CODE_CLASS (code) == tcc_comparison)
    return describe_comparison (operands, code, first, second);
  if ((code == BIT_AND_EXPR || code == MULT_EXPR) && flow->is_pointer_sized
      && match_alignment (operands, stmt))
    return IR_FLOW_ALIGN;
  /* A difference, as in GCC's points-to analysis, and a test of the alignment
     do not reveal an address.  */
  if (code != POINTER_DIFF_EXPR
      && !(code == BIT_AND_EXPR && get_small_offset (second, &offset)
           && IN_RANGE (offset, 0, max_alignment_mask)))
    add_all_operands (operands, stmt, 1);
  flow->extracts_bits = !keeps_address (stmt);
  return IR_FLOW_COMPUTE;
}

static bool
uses_address_space (gimple *stmt)
{
  if (!gimple_assign_single_p (stmt))
    return false;
  return TYPE_ADDR_SPACE (TREE_TYPE (gimple_assign_lhs (stmt)))
         || TYPE_ADDR_SPACE (TREE_TYPE (gimple_assign_rhs1 (stmt)));
}

static ir_flow_kind
describe_operands (term_list &operands, gimple *stmt, ir_flow *flow)
{
  if (gphi *phi = dyn_cast<gphi *> (stmt))
    {
      set_result (flow, gimple_phi_result (phi));
      for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
        add_operand (operands, gimple_phi_arg_def (phi, i));
      return IR_FLOW_PHI;
    }
  if (!gimple_has_ops (stmt) || gimple_code (stmt) == GIMPLE_LABEL
      || gimple_clobber_p (stmt))
    return IR_FLOW_NONE;
  tree result = gimple_get_lhs (stmt);
  if (result)
    set_result (flow, result);
  if (!gimple_has_volatile_ops (stmt) && !uses_address_space (stmt))
    switch (gimple_code (stmt))
      {
      case GIMPLE_ASSIGN:
        return describe_assignment (operands, stmt, flow);
      case GIMPLE_CALL:
        return describe_call (operands, as_a<gcall *> (stmt), flow);
      case GIMPLE_COND:
        return describe_comparison (operands, gimple_cond_code (stmt),
                                    gimple_cond_lhs (stmt),
                                    gimple_cond_rhs (stmt));
      case GIMPLE_SWITCH:
        add_operand (operands, gimple_switch_index (as_a<gswitch *> (stmt)));
        return IR_FLOW_SWITCH;
      case GIMPLE_RETURN:
        if (tree value = gimple_return_retval (as_a<greturn *> (stmt)))
          add_operand (operands, value);
        return IR_FLOW_RETURN;
      default:
        break;
      }
  flow->opaque_cause = gimple_code (stmt) == GIMPLE_ASM ? IR_OPAQUE_ASM
                       : gimple_has_volatile_ops (stmt) ? IR_OPAQUE_VOLATILE
                                                        : IR_OPAQUE_OTHER;
  add_all_operands (operands, stmt, 0);
  return IR_FLOW_OPAQUE;
}

void
ir_describe_flow (ir_stmt stmt, ir_flow *flow)
{
  static term_list operands;
  *flow = {};
  operands.truncate (0);
  flow->kind = describe_operands (operands, stmt, flow);
  flow->operand_count = operands.length ();
  flow->operands = operands.address ();
}

ir_edge
ir_find_case_edge (ir_function function, ir_stmt stmt, int64_t value)
{
  gswitch *test = as_a<gswitch *> (stmt);
  unsigned index = gimple_switch_num_labels (test) - 1;
  /* Label 0 is the default.  */
  for (; index > 0; index--)
    {
      tree label = gimple_switch_label (test, index);
      tree high = CASE_HIGH (label) ? CASE_HIGH (label) : CASE_LOW (label);
      if (wi::to_widest (CASE_LOW (label)) <= value
          && wi::to_widest (high) >= value)
        break;
    }
  return gimple_switch_edge (DECL_STRUCT_FUNCTION (function->decl), test,
                             index);
}
