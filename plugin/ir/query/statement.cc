/* Implements ir/query/statement.h.  */

#include "ir/query/reference.h"

#include "cgraph.h"
#include "gimple-range.h"
#include "internal-fn.h"

#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include "ir/query/variable.h"

static bool
names_local (tree operand)
{
  while (operand)
    switch (TREE_CODE (operand))
      {
      case SSA_NAME:
      case INTEGER_CST:
        return false;
      case VAR_DECL:
      case PARM_DECL:
      case RESULT_DECL:
        return !is_global_var (operand);
      case TREE_LIST:
        operand = TREE_VALUE (operand);
        break;
      case CONSTRUCTOR:
        for (unsigned i = 0; i < CONSTRUCTOR_NELTS (operand); i++)
          if (names_local (CONSTRUCTOR_ELT (operand, i)->value))
            return true;
        return false;
      default:
        if (!EXPR_P (operand) || TREE_CODE (operand) == CASE_LABEL_EXPR)
          return false;
        operand = TREE_OPERAND (operand, 0);
      }
  return false;
}

static bool
stmt_names_local (gimple *stmt)
{
  if (gphi *phi = dyn_cast<gphi *> (stmt))
    {
      for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
        if (names_local (gimple_phi_arg_def (phi, i)))
          return true;
      return false;
    }
  tree *operands = gimple_ops (stmt);
  for (unsigned i = 0, count = gimple_num_ops (stmt); i < count; i++)
    if (names_local (operands[i]))
      return true;
  return false;
}

unsigned
ir_number_statements (void (*visit) (void *, ir_stmt), void *data)
{
  unsigned number = 1;
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple *stmt = ir_get_first_stmt (block); stmt;
         stmt = ir_get_next_stmt (stmt))
      {
        gimple_set_uid (stmt, number++);
        if (stmt_names_local (stmt))
          visit (data, stmt);
      }
  return number;
}

unsigned
ir_get_stmt_number (ir_stmt stmt)
{
  return gimple_uid (stmt);
}

struct operand_visitor
{
  void (*visit) (void *, const ir_operand *);
  void *data;
  ir_operand operand;
};

static tree
visit_addresses (tree *expr, int *descend, void *data)
{
  operand_visitor *visitor = static_cast<operand_visitor *> (data);
  *descend = EXPR_P (*expr) || TREE_CODE (*expr) == CONSTRUCTOR;
  if (TREE_CODE (*expr) == ADDR_EXPR
      || (TREE_CODE (*expr) == SSA_NAME && is_pointer (*expr)))
    {
      *descend = false;
      visitor->operand.ref = ir_describe_address (*expr);
      visitor->visit (visitor->data, &visitor->operand);
    }
  return NULL_TREE;
}

static void
describe_address_argument (gcall *call, unsigned i, ir_operand &operand)
{
  int flags = gimple_call_arg_flags (call, i);
  if (flags & EAF_UNUSED)
    flags = ~0;
  operand.reads = gimple_vuse (call) && !(flags & EAF_NO_DIRECT_READ);
  operand.writes = gimple_vdef (call) && !(flags & EAF_NO_DIRECT_CLOBBER);
  operand.captures
      = (gimple_vdef (call) && !(flags & EAF_NO_DIRECT_ESCAPE))
        || (gimple_call_lhs (call) && !(flags & EAF_NOT_RETURNED_DIRECTLY))
        || (gimple_call_lhs (call) && gimple_call_builtin_p (call));
}

static bool
is_comparison (gimple *stmt)
{
  if (!is_gimple_assign (stmt))
    return gimple_code (stmt) == GIMPLE_COND;
  tree_code code = gimple_assign_rhs_code (stmt);
  return TREE_CODE_CLASS (code) == tcc_comparison || code == POINTER_DIFF_EXPR;
}

void
ir_for_each_operand (ir_stmt stmt, void (*visit) (void *, const ir_operand *),
                     void *data)
{
  if (is_comparison (stmt))
    return;
  gcall *call = dyn_cast<gcall *> (stmt);
  bool is_asm = gimple_code (stmt) == GIMPLE_ASM, is_phi = ir_is_phi (stmt);
  bool is_marker = call && gimple_call_internal_p (call);
  unsigned count = is_phi ? gimple_phi_num_args (stmt) : gimple_num_ops (stmt);
  const unsigned first_argument = 3;

  for (unsigned slot = 0; slot < count; slot++)
    {
      tree expr
          = is_phi ? gimple_phi_arg_def (stmt, slot) : gimple_op (stmt, slot);
      bool is_lhs = !is_phi && slot == 0 && expr == gimple_get_lhs (stmt);
      if (expr && is_asm)
        expr = TREE_VALUE (expr);
      if (!expr || (is_lhs && TREE_CODE (expr) == SSA_NAME))
        continue;

      operand_visitor visitor = { visit, data, {} };
      ir_operand &operand = visitor.operand;
      operand.slot = slot;
      if (is_memory_operand (expr))
        {
          operand.ref = describe_reference (expr);
          set_opaque_if (is_asm || gimple_has_volatile_ops (stmt), operand.ref,
                         is_asm ? REASON_ASM_OPERAND : REASON_VOLATILE_ACCESS);
          operand.reads = !is_lhs;
          operand.writes = is_lhs || is_asm;
          /* A constructor in the callee may keep "this".  */
          operand.captures
              = is_lhs && call && TREE_ADDRESSABLE (TREE_TYPE (expr));
          visit (data, &operand);
          continue;
        }
      operand.is_address = operand.captures = true;
      operand.reads = operand.writes = call || is_asm;
      if (call && !is_marker && slot >= first_argument)
        describe_address_argument (call, slot - first_argument, operand);
      walk_tree (&expr, visit_addresses, &visitor, nullptr);
    }
}

bool
ir_is_null_or_undefined (ir_value pointer)
{
  if (TREE_CODE (pointer) == SSA_NAME)
    return SSA_NAME_IS_DEFAULT_DEF (pointer) && VAR_P (SSA_NAME_VAR (pointer))
           && !DECL_HARD_REGISTER (SSA_NAME_VAR (pointer));
  return integer_zerop (pointer) && flag_delete_null_pointer_checks
         && !cfun->can_throw_non_call_exceptions;
}

void
ir_for_each_use (ir_value name, void (*visit) (void *, ir_stmt), void *data)
{
  imm_use_iterator iterator;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, iterator, name)
    if (!is_gimple_debug (USE_STMT (use)))
      visit (data, USE_STMT (use));
}

bool
ir_is_clobber (ir_stmt stmt)
{
  return gimple_clobber_p (stmt);
}

ir_decl
ir_get_clobbered_variable (ir_stmt stmt)
{
  return gimple_clobber_p (stmt) && VAR_P (gimple_assign_lhs (stmt))
             ? gimple_assign_lhs (stmt)
             : nullptr;
}

bool
ir_is_phi (ir_stmt stmt)
{
  return gimple_code (stmt) == GIMPLE_PHI;
}

bool
ir_is_counting_step (ir_stmt stmt)
{
  if (!is_gimple_assign (stmt))
    return false;
  tree_code code = gimple_assign_rhs_code (stmt);
  return code == SSA_NAME || CONVERT_EXPR_CODE_P (code) || code == PLUS_EXPR
         || code == MINUS_EXPR || code == BIT_AND_EXPR
         || code == TRUNC_MOD_EXPR || code == COND_EXPR
         || TREE_CODE_CLASS (code) == tcc_comparison
         || (code == MULT_EXPR && integer_pow2p (gimple_assign_rhs2 (stmt)));
}

static bool
is_pointer_select (gimple *stmt)
{
  return is_gimple_assign (stmt) && gimple_assign_rhs_code (stmt) == COND_EXPR
         && is_pointer (gimple_assign_lhs (stmt));
}

int
ir_get_input_count (ir_stmt stmt)
{
  if (ir_is_phi (stmt))
    return gimple_phi_num_args (stmt);
  if ((!is_gimple_assign (stmt) && gimple_code (stmt) != GIMPLE_COND)
      || gimple_vuse (stmt))
    return -1;
  return is_pointer_select (stmt) ? 2 : num_ssa_operands (stmt, SSA_OP_USE);
}

ir_value
ir_get_input (ir_stmt stmt, int i)
{
  if (ir_is_phi (stmt))
    return gimple_phi_arg_def (stmt, i);
  if (is_pointer_select (stmt))
    return gimple_op (stmt, 2 + i);
  ssa_op_iter iterator;
  tree name;
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, iterator, SSA_OP_USE)
    if (i-- == 0)
      break;
  return name;
}

const char *
ir_get_callee_name (ir_stmt call)
{
  if (gimple_call_internal_p (call))
    return internal_fn_name (gimple_call_internal_fn (call));
  tree callee = gimple_call_fndecl (call);
  return callee ? ir_get_variable_name (callee) : nullptr;
}

int
ir_get_address_inputs (const ir_ref *ref, ir_value *names, int capacity)
{
  auto_vec<tree, 8> found;
  tree source = ref->source;
  walk_tree (
      &source,
      [] (tree *expr, int *descend, void *data) -> tree
        {
          *descend = EXPR_P (*expr);
          if (TREE_CODE (*expr) == SSA_NAME)
            static_cast<vec<tree> *> (data)->safe_push (*expr);
          return NULL_TREE;
        },
      static_cast<vec<tree> *> (&found), nullptr);
  int count = found.length ();
  for (int i = 0; i < count && i < capacity; i++)
    names[i] = found[i];
  return count > capacity ? -1 : count;
}

bool
ir_compares_pointers (ir_stmt stmt)
{
  return is_comparison (stmt) && is_pointer (gimple_op (stmt, 1));
}

bool
ir_takes_temporary (ir_stmt stmt)
{
  if (!stmt || gimple_code (stmt) == GIMPLE_RETURN)
    return true;
  gcall *call = dyn_cast<gcall *> (stmt);
  return call && !gimple_call_internal_p (call)
         && !gimple_call_from_thunk_p (call);
}

ir_stmt
ir_get_move_partner (ir_stmt stmt)
{
  bool stores = gimple_vdef (stmt);
  tree value = stores ? gimple_assign_rhs1 (stmt) : gimple_assign_lhs (stmt);
  use_operand_p use;
  gimple *store;
  if (TREE_CODE (value) != SSA_NAME
      || TREE_CODE (TREE_TYPE (value)) != INTEGER_TYPE
      || !single_imm_use (value, &use, &store)
      || !gimple_assign_single_p (store) || !gimple_vdef (store)
      || gimple_assign_rhs1 (store) != value)
    return nullptr;
  gimple *load = SSA_NAME_DEF_STMT (value);
  if (!gimple_assign_load_p (load) || gimple_bb (load) != gimple_bb (store)
      || gimple_vuse (load) != gimple_vuse (store))
    return nullptr;
  return stores ? load : store;
}

bool
ir_is_reinterpretation (ir_stmt stmt)
{
  tree_code code = is_gimple_assign (stmt) && !gimple_vuse (stmt)
                       ? gimple_assign_rhs_code (stmt)
                       : ERROR_MARK;
  return code == VIEW_CONVERT_EXPR || code == BIT_FIELD_REF
         || code == REALPART_EXPR || code == IMAGPART_EXPR;
}

uint64_t
ir_get_minimum_at (ir_value value, ir_stmt stmt)
{
  dump_suppressor quiet;
  calculate_dominance_info (CDI_DOMINATORS);
  int_range_max range;
  bool is_known = enable_ranger (cfun)->range_of_expr (range, value, stmt)
                  && !range.undefined_p ();
  disable_ranger (cfun);
  return is_known ? range.lower_bound ().to_uhwi () : 0;
}

bool
ir_is_allocator_call (ir_stmt call)
{
  tree callee = gimple_call_fndecl (call);
  return callee
         && (DECL_IS_REPLACEABLE_OPERATOR (callee)
             || fndecl_built_in_p (callee, BUILT_IN_MALLOC, BUILT_IN_FREE));
}
