/* Implements ir/query/operation.h.  */

#include "gcc-headers.h"

#include "rtl.h"
#include "explow.h"
#include "memmodel.h"
#include "optabs.h"
#include "gimplify.h"
#include "tree-dfa.h"
#include "tree-ssa.h"

#include "ir/query/operation.h"
#include "ir/query/value.h"

static bool
is_scalar_integer (tree type)
{
  return INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type);
}

static ir_opcode
get_comparison_opcode (tree_code code)
{
  switch (code)
    {
    case EQ_EXPR:
    case NE_EXPR:
    case UNEQ_EXPR:
    case LTGT_EXPR:
    case ORDERED_EXPR:
    case UNORDERED_EXPR:
      return IR_OP_EQUALITY;
    default:
      return IR_OP_ORDER;
    }
}

static ir_opcode
get_integer_opcode (gimple *stmt)
{
  switch (gimple_assign_rhs_code (stmt))
    {
    CASE_CONVERT:
      return IR_OP_MOVE;
    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
      return IR_OP_ADD;
    case MINUS_EXPR:
    case POINTER_DIFF_EXPR:
    case NEGATE_EXPR:
      return IR_OP_SUBTRACT;
    case MULT_EXPR:
      return IR_OP_MULTIPLY;
    case BIT_AND_EXPR:
      return IR_OP_AND;
    case BIT_IOR_EXPR:
      return IR_OP_OR;
    case BIT_XOR_EXPR:
      return IR_OP_XOR;
    case BIT_NOT_EXPR:
      return IR_OP_NOT;
    case LSHIFT_EXPR:
    case RSHIFT_EXPR:
    case LROTATE_EXPR:
    case RROTATE_EXPR:
      return IR_OP_SHIFT;
    default:
      return IR_OP_OTHER;
    }
}

static bool
is_division (tree_code code)
{
  return (code >= TRUNC_DIV_EXPR && code <= ROUND_MOD_EXPR)
         || code == RDIV_EXPR || code == EXACT_DIV_EXPR;
}

static ir_opcode
get_assignment_opcode (gimple *stmt)
{
  tree_code code = gimple_assign_rhs_code (stmt);
  tree lhs = gimple_assign_lhs (stmt);
  if (TREE_CODE (lhs) != SSA_NAME)
    return IR_OP_STORE;
  if (gimple_vuse (stmt))
    return IR_OP_LOAD;
  if (gimple_assign_single_p (stmt))
    return is_gimple_val (gimple_assign_rhs1 (stmt)) ? IR_OP_MOVE
                                                     : IR_OP_OTHER;
  if (TREE_CODE_CLASS (code) == tcc_comparison)
    return get_comparison_opcode (code);
  if (code == COND_EXPR)
    return IR_OP_SELECT;
  if (code == MIN_EXPR || code == MAX_EXPR)
    return IR_OP_EXTREMUM;
  if (is_division (code))
    return IR_OP_DIVIDE;
  if (FLOAT_TYPE_P (TREE_TYPE (lhs)))
    return IR_OP_FLOAT;
  return is_scalar_integer (TREE_TYPE (lhs)) ? get_integer_opcode (stmt)
                                             : IR_OP_OTHER;
}

/* Whether the right side of STMT is an operator on values, or one value.  */

bool
has_plain_operands (gimple *stmt)
{
  return is_gimple_assign (stmt) && !gimple_vuse (stmt)
         && is_gimple_val (gimple_assign_rhs1 (stmt));
}

ir_operation
ir_describe_operation (ir_stmt stmt)
{
  ir_operation operation = {};
  auto add = [&] (tree operand)
    {
      if (operation.operand_count < IR_MAX_OPERANDS)
        operation.operands[operation.operand_count++] = operand;
    };
  switch (gimple_code (stmt))
    {
    case GIMPLE_LABEL:
    case GIMPLE_NOP:
    case GIMPLE_PREDICT:
      return operation;
    case GIMPLE_PHI:
      return { IR_OP_PHI, gimple_phi_result (stmt), 0, {} };
    case GIMPLE_COND:
      return { get_comparison_opcode (gimple_cond_code (stmt)),
               NULL_TREE,
               2,
               { gimple_cond_lhs (stmt), gimple_cond_rhs (stmt) } };
    case GIMPLE_SWITCH:
      return { IR_OP_SWITCH,
               NULL_TREE,
               1,
               { gimple_switch_index (as_a<gswitch *> (stmt)) } };
    case GIMPLE_ASSIGN:
      operation.opcode = get_assignment_opcode (stmt);
      break;
    default:
      operation.opcode = IR_OP_CALL;
    }

  tree lhs = gimple_get_lhs (stmt), name;
  if (lhs && TREE_CODE (lhs) == SSA_NAME)
    operation.result = lhs;
  if (operation.opcode == IR_OP_SUBTRACT && gimple_num_ops (stmt) == 2)
    add (build_zero_cst (TREE_TYPE (lhs)));
  ssa_op_iter iterator;
  if (has_plain_operands (stmt))
    for (unsigned i = 1; i < gimple_num_ops (stmt); i++)
      add (gimple_op (stmt, i));
  else
    FOR_EACH_SSA_TREE_OPERAND (name, stmt, iterator, SSA_OP_USE)
      add (name);
  return operation;
}

bool
ir_is_same_operator (ir_stmt a, ir_stmt b)
{
  if (a == b || gimple_code (a) != gimple_code (b))
    return a == b;
  if (gimple_code (a) == GIMPLE_COND)
    return gimple_cond_code (a) == gimple_cond_code (b);
  return has_plain_operands (a) && has_plain_operands (b)
         && gimple_assign_rhs_code (a) == gimple_assign_rhs_code (b)
         && types_compatible_p (TREE_TYPE (gimple_assign_lhs (a)),
                                TREE_TYPE (gimple_assign_lhs (b)));
}

/* Return true if STMT takes the address of a member through a pointer.  */

bool
takes_member_address (gimple *stmt)
{
  if (gimple_assign_rhs_code (stmt) != ADDR_EXPR)
    return false;
  tree base = get_base_address (TREE_OPERAND (gimple_assign_rhs1 (stmt), 0));
  return (TREE_CODE (base) == MEM_REF || TREE_CODE (base) == TARGET_MEM_REF)
         && TREE_CODE (TREE_OPERAND (base, 0)) == SSA_NAME;
}

/* Return the byte offset of that member, or null if it is not constant.  */

tree
get_member_offset (gimple *stmt)
{
  poly_int64 bytes;
  tree base = get_addr_base_and_unit_offset (
      TREE_OPERAND (gimple_assign_rhs1 (stmt), 0), &bytes);
  return base && TREE_CODE (base) == MEM_REF
                 && num_ssa_operands (stmt, SSA_OP_USE) == 1
             ? build_int_cst (sizetype,
                              bytes + mem_ref_offset (base).force_shwi ())
             : NULL_TREE;
}

bool
is_local_address (tree value)
{
  return TREE_CODE (value) == ADDR_EXPR && !is_gimple_ip_invariant (value);
}

static bool
indexes_address (gimple *stmt)
{
  tree_code code = gimple_assign_rhs_code (stmt);
  if (code == POINTER_PLUS_EXPR)
    return is_local_address (gimple_assign_rhs1 (stmt))
           && TREE_CODE (gimple_assign_rhs2 (stmt)) != INTEGER_CST;
  return code == ADDR_EXPR && num_ssa_operands (stmt, SSA_OP_USE) > 0
         && !get_member_offset (stmt);
}

static bool
is_declared_object (tree reference)
{
  while (TREE_CODE (reference) == COMPONENT_REF)
    reference = TREE_OPERAND (reference, 0);
  return DECL_P (reference) && tree_fits_uhwi_p (DECL_SIZE (reference))
         && !(VAR_P (reference) && DECL_HARD_REGISTER (reference));
}

static bool
is_quiet_comparison (tree_code code, tree operand)
{
  /* The value of "x == x" signals only under -fsignaling-nans.  Later passes
     can make any two operands the same.  */
  if (code == EQ_EXPR || code == NE_EXPR)
    return HONOR_SNANS (operand);
  return flag_trapping_math
         && (code == UNLT_EXPR || code == UNLE_EXPR || code == UNGT_EXPR
             || code == UNGE_EXPR);
}

static ir_effects
describe_assignment_effects (gimple *stmt)
{
  tree_code code = gimple_assign_rhs_code (stmt);
  bool is_copy = gimple_assign_single_p (stmt);
  return { .is_call = false,
           .has_side_effects
           = gimple_has_side_effects (stmt) || gimple_clobber_p (stmt),
           .may_throw = stmt_could_throw_p (cfun, stmt),
           .may_trap = gimple_could_trap_p (stmt),
           .has_unlisted_operands
           = num_ssa_operands (stmt, SSA_OP_USE) > IR_MAX_OPERANDS,
           .is_copy = is_copy,
           .is_view_conversion = code == VIEW_CONVERT_EXPR,
           .is_float_to_integer = code == FIX_TRUNC_EXPR,
           .is_quiet_comparison
           = is_quiet_comparison (code, gimple_assign_rhs1 (stmt)),
           .depends_on_rounding_mode
           = !is_copy && code != COND_EXPR
             && HONOR_SIGN_DEPENDENT_ROUNDING (gimple_assign_lhs (stmt)),
           .indexes_address = indexes_address (stmt),
           .loads_declared_object
           = gimple_vuse (stmt)
             && is_declared_object (gimple_assign_rhs1 (stmt)) };
}

ir_effects
ir_describe_effects (ir_stmt stmt)
{
  ir_effects effects = {};
  switch (gimple_code (stmt))
    {
    case GIMPLE_NOP:
    case GIMPLE_PREDICT:
    case GIMPLE_SWITCH:
      break;
    case GIMPLE_LABEL:
      {
        tree label = gimple_label_label (as_a<glabel *> (stmt));
        effects.has_side_effects
            = FORCED_LABEL (label) || DECL_NONLOCAL (label);
        break;
      }
    case GIMPLE_COND:
      effects.may_trap = gimple_could_trap_p (stmt);
      effects.may_throw
          = effects.may_trap && cfun->can_throw_non_call_exceptions;
      effects.is_quiet_comparison = is_quiet_comparison (
          gimple_cond_code (stmt), gimple_cond_lhs (stmt));
      break;
    case GIMPLE_CALL:
      effects.is_call = true;
      effects.may_throw = stmt_could_throw_p (cfun, stmt);
      break;
    case GIMPLE_ASSIGN:
      return describe_assignment_effects (stmt);
    default:
      effects.has_side_effects = true;
    }
  return effects;
}

bool
ir_is_inexpensive_call (ir_stmt stmt)
{
  return is_gimple_call (stmt)
         && gimple_inexpensive_call_p (as_a<gcall *> (stmt));
}

ir_value
ir_get_float_addend (ir_stmt stmt)
{
  if (!is_gimple_assign (stmt)
      || !SCALAR_FLOAT_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt))))
    return NULL_TREE;
  tree operand = gimple_assign_rhs2 (stmt);
  if (gimple_assign_rhs_code (stmt) == PLUS_EXPR)
    return operand;
  return gimple_assign_rhs_code (stmt) == MINUS_EXPR
                 && TREE_CODE (operand) == REAL_CST
                 && !real_isnan (TREE_REAL_CST_PTR (operand))
             ? const_unop (NEGATE_EXPR, TREE_TYPE (operand), operand)
             : NULL_TREE;
}

unsigned
ir_get_partial_order_mask (ir_stmt comparison)
{
  /* By the mask less one.  */
  static constexpr tree_code codes[]
      = { LT_EXPR,   EQ_EXPR,      LE_EXPR,        GT_EXPR,   LTGT_EXPR,
          GE_EXPR,   ORDERED_EXPR, UNORDERED_EXPR, UNLT_EXPR, UNEQ_EXPR,
          UNLE_EXPR, UNGT_EXPR,    NE_EXPR,        UNGE_EXPR };
  return std::ranges::find (codes, gimple_expr_code (comparison)) - codes + 1;
}

unsigned
ir_get_relation_mask (ir_stmt stmt)
{
  ir_operation operation = ir_describe_operation (stmt);
  if ((operation.opcode != IR_OP_EQUALITY && operation.opcode != IR_OP_ORDER)
      || !is_scalar_integer (TREE_TYPE (operation.operands[0])))
    return 0;
  return ir_get_partial_order_mask (stmt) & ~IR_RELATION_UNORDERED;
}

bool
ir_has_branch (bool (*predicate) (ir_block))
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    if (EDGE_COUNT (block->succs) == 2
        && safe_is_a<gcond *> (*gsi_last_bb (block)) && predicate (block))
      return true;
  return false;
}

bool
ir_accesses_same_memory (ir_stmt stmt, ir_stmt load)
{
  tree reference = gimple_assign_rhs1 (load);
  return gimple_assign_single_p (stmt) && !gimple_clobber_p (stmt)
         && (operand_equal_p (gimple_assign_lhs (stmt), reference, 0)
             || operand_equal_p (gimple_assign_rhs1 (stmt), reference, 0));
}

bool
ir_is_abnormal (ir_value value)
{
  return TREE_CODE (value) == SSA_NAME
         && SSA_NAME_OCCURS_IN_ABNORMAL_PHI (value);
}

unsigned
ir_get_uses (ir_value name, ir_stmt *uses, unsigned capacity)
{
  unsigned count = 0;
  imm_use_iterator iterator;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, iterator, name)
    if (!is_gimple_debug (USE_STMT (use)))
      {
        if (count == capacity)
          return capacity + 1;
        uses[count++] = USE_STMT (use);
      }
  return count;
}

ir_datatype
ir_get_wrapping_type (ir_datatype type)
{
  return unsigned_type_for (type);
}

ir_datatype
ir_get_index_type (void)
{
  return ssizetype;
}

bool
ir_is_scalar_type (ir_datatype type)
{
  return is_scalar_integer (type) || SCALAR_FLOAT_TYPE_P (type);
}

bool
ir_has_conditional_move (ir_datatype type)
{
  if (!ir_is_scalar_type (type))
    return false;
  machine_mode mode = TYPE_MODE (type);
  int is_unsigned = TYPE_UNSIGNED (type);
  return mode != BLKmode
         && (can_conditionally_move_p (mode)
             || can_conditionally_move_p (
                 promote_mode (type, mode, &is_unsigned)));
}

void
ir_visit_selects (void (*visit) (void *, ir_stmt), void *data)
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple_stmt_iterator i = gsi_start_bb (block); !gsi_end_p (i);
         gsi_next (&i))
      if (is_gimple_assign (gsi_stmt (i))
          && gimple_assign_rhs_code (gsi_stmt (i)) == COND_EXPR
          && !stmt_could_throw_p (cfun, gsi_stmt (i)))
        visit (data, gsi_stmt (i));
}

ir_select
ir_describe_select (ir_stmt select)
{
  return { gimple_assign_rhs1 (select), gimple_assign_rhs2 (select),
           gimple_assign_rhs3 (select) };
}

ir_comparison_support
ir_get_comparison_support (ir_stmt stmt)
{
  tree_code code
      = is_gimple_assign (stmt) ? gimple_assign_rhs_code (stmt) : ERROR_MARK;
  tree type = TREE_CODE_CLASS (code) == tcc_comparison
                  ? TREE_TYPE (gimple_assign_rhs1 (stmt))
                  : NULL_TREE;
  if (!type || !ir_is_scalar_type (type))
    return {};
  auto is_native = [type] (tree_code code)
    {
      /* x86 has no float select on these two.  */
      return code != LTGT_EXPR && code != UNEQ_EXPR
             && can_compare_p (get_rtx_code (code, TYPE_UNSIGNED (type)),
                               TYPE_MODE (type), ccp_jump);
    };
  return { type, is_native (code), is_native (swap_tree_comparison (code)) };
}

bool
ir_is_shift (ir_stmt stmt, ir_operator direction)
{
  return is_gimple_assign (stmt)
         && gimple_assign_rhs_code (stmt)
                == (direction == IR_SHIFT_LEFT ? LSHIFT_EXPR : RSHIFT_EXPR);
}
