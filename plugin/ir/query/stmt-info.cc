/* Implements ir_describe_stmt of ir/query/statement.h.  */

#include "ir/query/reference.h"

#include "internal-fn.h"

#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include "ir/query/variable.h"

/* Whether an access of REF's size moves exactly a value of its type.  */

static bool
matches_type_size (const ir_ref &ref)
{
  if (INTEGRAL_TYPE_P (ref.type) && ref.size == TYPE_PRECISION (ref.type))
    return true;
  return ref.size >= 0 && ref.offset.base % BITS_PER_UNIT == 0
         && tree_fits_shwi_p (TYPE_SIZE (ref.type))
         && ref.size == tree_to_shwi (TYPE_SIZE (ref.type));
}

/* The other type of STMT, if it is a view conversion of or to an integer.  */

static tree
get_viewed_type (gimple *stmt, bool of_result)
{
  if (!is_gimple_assign (stmt) || gimple_vuse (stmt)
      || gimple_assign_rhs_code (stmt) != VIEW_CONVERT_EXPR)
    return NULL_TREE;
  tree type
      = TREE_TYPE (of_result ? gimple_assign_lhs (stmt)
                             : TREE_OPERAND (gimple_assign_rhs1 (stmt), 0));
  ir_type_info info = ir_describe_type (type);
  return (info.kind == IR_VECTOR || info.kind == IR_FLOAT) && info.keeps_bits
             ? type
             : NULL_TREE;
}

static tree
get_reinterpreted_type (tree value, bool is_loaded)
{
  if (TREE_CODE (value) != SSA_NAME
      || TREE_CODE (TREE_TYPE (value)) != INTEGER_TYPE
      || !type_has_mode_precision_p (TREE_TYPE (value)))
    return NULL_TREE;
  if (!is_loaded)
    return get_viewed_type (SSA_NAME_DEF_STMT (value), false);
  use_operand_p use;
  gimple *user;
  return single_imm_use (value, &use, &user) ? get_viewed_type (user, true)
                                             : NULL_TREE;
}

static void
describe_update (tree to, tree value, ir_stmt_info *info)
{
  gimple *def = ir_get_definition (value);
  tree_code code = def && is_gimple_assign (def) ? gimple_assign_rhs_code (def)
                                                 : ERROR_MARK;
  if ((code != PLUS_EXPR && code != BIT_XOR_EXPR)
      || !INTEGRAL_TYPE_P (TREE_TYPE (to)))
    return;
  for (tree operand : { gimple_assign_rhs1 (def), gimple_assign_rhs2 (def) })
    if (gimple *load = ir_get_definition (operand))
      if (gimple_assign_load_p (load)
          && operand_equal_p (gimple_assign_rhs1 (load), to, 0))
        (code == PLUS_EXPR ? info->adds : info->xors) = true;
}

static void
describe_memory_assignment (gimple *stmt, ir_stmt_info *info)
{
  tree lhs = gimple_assign_lhs (stmt), rhs = gimple_assign_rhs1 (stmt);
  bool stores = is_memory_operand (lhs), loads = is_memory_operand (rhs);
  if (stores)
    info->to = describe_reference (lhs);
  if (loads)
    info->from = describe_reference (rhs);

  if (gimple_clobber_p (stmt))
    {
      info->kind = stores ? IR_CLOBBER : IR_OTHER;
      info->ends_storage = gimple_clobber_p (stmt, CLOBBER_STORAGE_END);
      return;
    }
  if ((stores && !matches_type_size (info->to))
      || (loads && !matches_type_size (info->from)))
    return;
  if (loads && stores)
    {
      if (info->to.size == info->from.size)
        info->kind = IR_COPY;
    }
  else if (loads)
    {
      info->kind = IR_LOAD;
      /* One with no location is GCC's, for an argument that it has split.  */
      info->has_no_warning = warning_suppressed_p (stmt, OPT_Wuninitialized)
                             || !gimple_has_location (stmt);
      tree base = *innermost_object (&rhs);
      info->is_untyped
          = (TREE_CODE (base) == MEM_REF || TREE_CODE (base) == TARGET_MEM_REF)
            && TYPE_REF_CAN_ALIAS_ALL (TREE_TYPE (TREE_OPERAND (base, 1)));
      info->reinterpreted_type = get_reinterpreted_type (lhs, true);
      info->result = lhs;
    }
  else if (is_gimple_val (rhs) && is_gimple_reg_type (TREE_TYPE (lhs)))
    {
      info->kind = IR_STORE;
      info->reinterpreted_type = get_reinterpreted_type (rhs, false);
      info->value = rhs;
      describe_update (lhs, rhs, info);
    }
  else if (TREE_CODE (rhs) == CONSTRUCTOR && CONSTRUCTOR_NELTS (rhs) == 0)
    {
      info->kind = IR_FILL;
      info->value = integer_zero_node;
    }
  for (ir_ref *ref : { &info->to, &info->from })
    set_opaque_if (gimple_has_volatile_ops (stmt), *ref,
                   REASON_VOLATILE_ACCESS);
}

static void
describe_pointer_assignment (gimple *stmt, ir_stmt_info *info)
{
  tree rhs = gimple_assign_rhs1 (stmt);
  tree_code code = gimple_assign_rhs_code (stmt);
  info->result = gimple_assign_lhs (stmt);
  if (code == COND_EXPR)
    info->kind = IR_POINTER_MERGE;
  else if (code == POINTER_PLUS_EXPR || code == ADDR_EXPR || code == SSA_NAME
           || (CONVERT_EXPR_CODE_P (code) && is_pointer (rhs)))
    {
      info->kind = IR_ADDRESS;
      info->from = describe_sum (rhs, code == POINTER_PLUS_EXPR
                                          ? gimple_assign_rhs2 (stmt)
                                          : NULL_TREE);
    }
}

static bool
is_only_compared_with_zero (tree name)
{
  imm_use_iterator iterator;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, iterator, name)
    {
      gimple *user = USE_STMT (use);
      if (is_gimple_debug (user))
        continue;
      bool is_cond = gimple_code (user) == GIMPLE_COND;
      if (!is_cond && !is_gimple_assign (user))
        return false;
      tree_code code
          = is_cond ? gimple_cond_code (user) : gimple_assign_rhs_code (user);
      if ((code != EQ_EXPR && code != NE_EXPR)
          || !integer_zerop (gimple_op (user, is_cond ? 1 : 2)))
        return false;
    }
  return true;
}

static ir_stmt_kind
classify_builtin (gimple *call)
{
  if (!gimple_call_builtin_p (call, BUILT_IN_NORMAL))
    return IR_CALL;
  switch (DECL_FUNCTION_CODE (gimple_call_fndecl (call)))
    {
    case BUILT_IN_MEMCPY:
    case BUILT_IN_MEMCPY_CHK:
    case BUILT_IN_MEMMOVE:
    case BUILT_IN_MEMMOVE_CHK:
      return IR_COPY;
    case BUILT_IN_MEMSET:
    case BUILT_IN_MEMSET_CHK:
      return IR_FILL;
    case BUILT_IN_MEMCMP:
    case BUILT_IN_MEMCMP_EQ:
      /* Ordering words takes a byte swap, which Fortran does not declare.  */
      return builtin_decl_explicit (BUILT_IN_BSWAP64) ? IR_COMPARE : IR_CALL;
    default:
      return IR_CALL;
    }
}

static void
describe_call (gcall *call, ir_stmt_info *info)
{
  info->kind = IR_CALL;
  info->is_tail_call = gimple_call_tail_p (call);
  tree lhs = gimple_call_lhs (call);
  if (gimple_call_internal_p (call, IFN_DEFERRED_INIT) && lhs && DECL_P (lhs)
      && tree_fits_shwi_p (DECL_SIZE (lhs)))
    {
      info->kind = IR_FILL;
      info->is_deferred_init = true;
      info->to = describe_reference (lhs);
      info->value
          = build_int_cst (integer_type_node, get_deferred_init_byte (call));
      return;
    }
  ir_stmt_kind kind = classify_builtin (call);
  if (kind == IR_CALL || stmt_ends_bb_p (call)
      || (kind == IR_COMPARE ? !lhs || TREE_CODE (lhs) != SSA_NAME : !!lhs))
    return;
  tree length = gimple_call_arg (call, 2);
  bool is_constant
      = tree_fits_uhwi_p (length)
        && tree_to_uhwi (length) < (uint64_t)IR_UNBOUNDED_OFFSET / 8;
  /* A fortified call must keep any check that could fail.  */
  if (gimple_call_num_args (call) == 4
      && !(is_constant && tree_fits_uhwi_p (gimple_call_arg (call, 3))
           && !tree_int_cst_lt (gimple_call_arg (call, 3), length)))
    return;

  info->kind = kind;
  info->result = lhs;
  info->to = ir_describe_address (gimple_call_arg (call, 0));
  if (kind == IR_FILL)
    info->value = gimple_call_arg (call, 1);
  else
    info->from = ir_describe_address (gimple_call_arg (call, 1));
  info->to.size = info->from.size
      = is_constant ? tree_to_shwi (length) * BITS_PER_UNIT : -1;
  info->length = is_constant ? NULL_TREE : length;
  /* Left as it is, so that GCC still warns.  */
  for (ir_ref *ref : { &info->to, &info->from })
    set_opaque_if (is_constant && ref->decl
                       && tree_fits_shwi_p (DECL_SIZE (ref->decl))
                       && ref->offset.min + ref->size
                              > tree_to_shwi (DECL_SIZE (ref->decl)),
                   *ref, REASON_OUT_OF_BOUNDS);
  info->may_overlap = gimple_call_builtin_p (call, BUILT_IN_MEMMOVE)
                      || gimple_call_builtin_p (call, BUILT_IN_MEMMOVE_CHK);
  info->equality_only = lhs && is_only_compared_with_zero (lhs);
}

void
ir_describe_stmt (ir_stmt stmt, ir_stmt_info *info)
{
  *info = {};
  info->kind = IR_OTHER;
  if (ir_is_phi (stmt))
    {
      info->kind = IR_POINTER_MERGE;
      info->result = gimple_phi_result (stmt);
      if (!is_pointer (info->result))
        info->kind = IR_OTHER;
      return;
    }
  info->may_throw = stmt_could_throw_p (cfun, stmt);
  if (gcall *call = dyn_cast<gcall *> (stmt))
    describe_call (call, info);
  else if (gimple_assign_single_p (stmt) && gimple_vuse (stmt))
    describe_memory_assignment (stmt, info);
  else if (is_gimple_assign (stmt) && is_pointer (gimple_assign_lhs (stmt)))
    describe_pointer_assignment (stmt, info);
}
