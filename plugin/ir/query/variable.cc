/* Implements ir/query/variable.h.  */

#include "gcc-headers.h"

#include "attribs.h"
#include "asan.h"
#include "except.h"

#include "ir/query/reference.h"
#include "ir/query/statement.h"
#include "ir/query/variable.h"

ir_optimization
ir_get_optimization (void)
{
  return { optimize,
           optimize_size != 0,
           optimize > 0 && !optimize_debug,
           flag_optimize_sibling_calls != 0,
           flag_tree_switch_conversion != 0,
           cfun && cfun->after_inlining,
           cfun && cfun->curr_properties & PROP_gimple_lvec,
           flag_generate_lto != 0,
           flag_checking != 0 };
}

static void
describe_effects (gimple *stmt, ir_function_properties &properties)
{
  properties.has_memory_asm |= is_a<gasm *> (stmt) && gimple_vuse (stmt);
  properties.has_asm_label |= may_define_label (stmt);
  gcall *call = dyn_cast<gcall *> (stmt);
  if (!call || !gimple_call_must_tail_p (call))
    return;
  properties.has_musttail = true;
  properties.has_aggregate_musttail
      |= AGGREGATE_TYPE_P (gimple_call_return_type (call));
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    properties.has_aggregate_musttail
        |= !is_gimple_val (gimple_call_arg (call, i));
}

struct ir_function_properties
ir_describe_function (void)
{
  struct ir_function_properties properties = {};

  properties.for_size = optimize_size;
  properties.has_gcc_sra = flag_tree_sra;
  properties.vectorizes_loops = flag_tree_loop_vectorize;
  properties.may_add_calls
      = builtin_decl_implicit_p (BUILT_IN_MEMMOVE)
        && flag_tree_loop_distribute_patterns
        && !lookup_attribute ("no_caller_saved_registers",
                              TYPE_ATTRIBUTES (TREE_TYPE (cfun->decl)))
        && !lookup_attribute ("interrupt",
                              TYPE_ATTRIBUTES (TREE_TYPE (cfun->decl)));
  /* Freestanding code, and code in a section of its own, may run before static
     data is mapped, or at another address.  */
  properties.may_add_static_data
      = properties.may_add_calls && !sanitize_flags_p (SANITIZE_THREAD)
        && !lookup_attribute ("section", DECL_ATTRIBUTES (cfun->decl));
  properties.checks_memory = sanitize_flags_p (
      SANITIZE_ADDRESS | SANITIZE_HWADDRESS | SANITIZE_THREAD | SANITIZE_BOUNDS
      | SANITIZE_OBJECT_SIZE);
  properties.protects_stack = flag_stack_protect > 0;
  properties.initializes_padding = flag_auto_var_init == AUTO_INIT_ZERO
                                   || flag_auto_var_init == AUTO_INIT_PATTERN;
  properties.has_nonlocal_label = cfun->has_nonlocal_label;
  properties.has_non_call_handlers
      = cfun->can_throw_non_call_exceptions && cfun->eh->region_tree;
  properties.uses_transactions = flag_tm;
  properties.returns_twice
      = cfun->calls_setjmp || cfun->has_nonlocal_label || flag_tm;
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    {
      properties.has_abnormal_edges |= bb_has_abnormal_pred (block);
      for (gimple *stmt = bb_seq (block); stmt; stmt = stmt->next)
        {
          describe_effects (stmt, properties);
          if (glabel *label = dyn_cast<glabel *> (stmt))
            properties.has_forced_label
                |= FORCED_LABEL (gimple_label_label (label));
        }
    }
  properties.is_position_independent = flag_pic;
  properties.is_constructor = DECL_CXX_CONSTRUCTOR_P (cfun->decl);
  properties.big_endian = BYTES_BIG_ENDIAN;
  properties.word_bits = BITS_PER_WORD;
  return properties;
}

bool
ir_is_local (ir_decl decl)
{
  return SSA_VAR_P (decl) && !is_global_var (decl);
}

ir_variable_info
ir_describe_variable (ir_decl decl)
{
  ir_variable_info info = {};
  info.type = TREE_TYPE (decl);
  info.bits
      = tree_fits_shwi_p (DECL_SIZE (decl)) && !DECL_HAS_VALUE_EXPR_P (decl)
            ? tree_to_shwi (DECL_SIZE (decl))
            : -1;
  info.has_no_warning = warning_suppressed_p (decl, OPT_Wuninitialized);
  info.is_atomic = TYPE_ATOMIC (info.type);
  info.is_volatile = TREE_THIS_VOLATILE (decl) || info.is_atomic;
  info.is_hard_register = VAR_P (decl) && DECL_HARD_REGISTER (decl);
  info.is_va_list
      = TYPE_MAIN_VARIANT (info.type) == TYPE_MAIN_VARIANT (va_list_type_node);
  info.is_required_by_gcc
      = DECL_NONLOCAL (decl) || DECL_PRESERVE_P (decl)
        || (VAR_P (decl) && DECL_NONLOCAL_FRAME (decl))
        || lookup_attribute ("omp simd array", DECL_ATTRIBUTES (decl))
        || (TREE_CODE (decl) == RESULT_DECL && !AGGREGATE_TYPE_P (info.type))
        || BYTES_BIG_ENDIAN != WORDS_BIG_ENDIAN;
  info.is_parameter = TREE_CODE (decl) == PARM_DECL;
  info.is_result = TREE_CODE (decl) == RESULT_DECL;
  info.is_user_variable = DECL_NAME (decl) && !DECL_ARTIFICIAL (decl);
  info.has_registers_attribute
      = lookup_attribute ("sroagsa_registers", DECL_ATTRIBUTES (decl));
  info.gets_register = DECL_MODE (decl) != BLKmode && !TREE_ADDRESSABLE (decl);
  return info;
}

const char *
ir_get_variable_name (ir_decl decl)
{
  return DECL_NAME (decl) ? IDENTIFIER_POINTER (DECL_NAME (decl))
                          : "<temporary>";
}

unsigned
ir_get_variable_id (ir_decl decl)
{
  return DECL_UID (decl);
}

unsigned
ir_get_variable_origin (ir_decl decl)
{
  return DECL_UID (DECL_ORIGIN (decl));
}

void
ir_warn_in_memory (ir_decl decl, const char *reason)
{
  warning_at (DECL_SOURCE_LOCATION (decl), 0, "%qD stays in memory: %s", decl,
              reason);
}

bool
ir_is_read_only_global (ir_decl decl)
{
  return is_global_var (decl) && TREE_READONLY (decl);
}

bool
ir_is_unaliased_variable (ir_decl decl)
{
  return VAR_P (decl) && !is_global_var (decl) && !may_be_aliased (decl);
}
