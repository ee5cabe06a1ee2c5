/* Implements ir/query/value.h.  */

#include "ir/query/reference.h"

#include "rtl.h"
#include "memmodel.h"
#include "optabs.h"
#include "tree-ssa.h"
#include "cgraph.h"
#include "gimplify.h"
#include "varasm.h"

#include "ir/query/value.h"

/* Whether floats pass through registers wider than themselves, as on x87,
   where a load quiets a signaling NaN.  */

static bool
are_floats_widened ()
{
  flt_eval_method method
      = targetm.c.excess_precision (EXCESS_PRECISION_TYPE_IMPLICIT);
  return method != FLT_EVAL_METHOD_PROMOTE_TO_FLOAT
         && method != FLT_EVAL_METHOD_PROMOTE_TO_FLOAT16;
}

static ir_type_class
classify_type (tree type, int64_t bits)
{
  switch (TREE_CODE (type))
    {
    case INTEGER_TYPE:
    case ENUMERAL_TYPE:
    case BOOLEAN_TYPE:
      return pow2p_hwi (bits) && bits <= 2 * BITS_PER_WORD
                     && TYPE_PRECISION (type) > 0
                 ? IR_INTEGER
                 : IR_OPAQUE;
    case POINTER_TYPE:
    case REFERENCE_TYPE:
      return ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (type)))
                     && TYPE_PRECISION (type) == bits
                 ? IR_POINTER
                 : IR_OPAQUE;
    case REAL_TYPE:
      return (bits == 32 || bits == 64) && !DECIMAL_FLOAT_TYPE_P (type)
                 ? IR_FLOAT
                 : IR_OPAQUE;
    case VECTOR_TYPE:
      {
        ir_type_info lane = ir_describe_type (TREE_TYPE (type));
        return bits > 0 && VECTOR_MODE_P (TYPE_MODE (type))
                       && !VECTOR_BOOLEAN_TYPE_P (type)
                       && lane.kind != IR_OPAQUE && lane.bits <= 64
                       && lane.precision == lane.bits
                   ? IR_VECTOR
                   : IR_OPAQUE;
      }
    default:
      return AGGREGATE_TYPE_P (type) ? IR_AGGREGATE : IR_OPAQUE;
    }
}

ir_type_info
ir_describe_type (ir_datatype type)
{
  ir_type_info info = {};
  info.bits = tree_fits_shwi_p (TYPE_SIZE (type))
                  ? tree_to_shwi (TYPE_SIZE (type))
                  : -1;
  info.kind = classify_type (type, info.bits);
  info.precision = info.kind == IR_INTEGER ? TYPE_PRECISION (type) : info.bits;
  info.lane = info.kind == IR_VECTOR ? TREE_TYPE (type) : NULL_TREE;
  info.holds_floats = FLOAT_TYPE_P (type);
  info.merges_zeros = info.holds_floats && !HONOR_SIGNED_ZEROS (type);
  if (info.kind == IR_INTEGER)
    info.keeps_bits = TREE_CODE (type) == INTEGER_TYPE && !TREE_TYPE (type);
  else if (info.kind != IR_OPAQUE && info.kind != IR_AGGREGATE)
    info.keeps_bits = !info.holds_floats || !are_floats_widened ();
  return info;
}

ir_datatype
ir_get_type (ir_value value)
{
  return TREE_TYPE (value);
}

bool
ir_is_same_type (ir_datatype a, ir_datatype b)
{
  /* Under LTO, compatible records may differ in their trailing array and in
     their padding.  */
  if (RECORD_OR_UNION_TYPE_P (a))
    return TYPE_MAIN_VARIANT (a) == TYPE_MAIN_VARIANT (b);
  return types_compatible_p (a, b)
         && (TREE_CODE (a) != ARRAY_TYPE
             || ir_is_same_type (TREE_TYPE (a), TREE_TYPE (b)));
}

ir_datatype
ir_get_size_type (void)
{
  return size_type_node;
}

ir_datatype
ir_get_bool_type (void)
{
  return boolean_type_node;
}

ir_datatype
ir_get_unsigned_type (int64_t bits)
{
  return build_nonstandard_integer_type (bits, true);
}

bool
ir_target_has_floats (void)
{
  return have_insn_for (PLUS, TYPE_MODE (float_type_node));
}

ir_datatype
ir_get_float_type (int64_t bits)
{
  return bits == 32 ? float_type_node : double_type_node;
}

ir_datatype
ir_get_vector_type (ir_datatype lane, int64_t count)
{
  if (count < 2 || !pow2p_hwi (count))
    return NULL_TREE;
  tree type = build_vector_type (TYPE_MAIN_VARIANT (lane), count);
  return VECTOR_MODE_P (TYPE_MODE (type)) ? type : NULL_TREE;
}

ir_value
ir_build_integer (ir_datatype type, uint64_t value)
{
  return build_int_cstu (type, value);
}

ir_value
ir_build_zero (ir_datatype type)
{
  return build_zero_cst (type);
}

bool
ir_get_integer_value (ir_value value, int64_t *result)
{
  if (TREE_CODE (value) != INTEGER_CST)
    return false;
  *result = TREE_INT_CST_LOW (value);
  return true;
}

unsigned
ir_get_name_index (ir_value value)
{
  return TREE_CODE (value) == SSA_NAME ? SSA_NAME_VERSION (value) : 0;
}

unsigned
ir_get_name_limit (void)
{
  return num_ssa_names;
}

ir_stmt
ir_get_definition (ir_value value)
{
  return TREE_CODE (value) == SSA_NAME && !SSA_NAME_IS_DEFAULT_DEF (value)
             ? SSA_NAME_DEF_STMT (value)
             : nullptr;
}

/* Such a function can have one address in data and another in code.  */

static bool
is_resolved_at_load (symtab_node *symbol)
{
  cgraph_node *function = dyn_cast<cgraph_node *> (symbol);
  return symbol->ifunc_resolver || (function && function->dispatcher_function)
         || (symbol->alias && symbol->analyzed
             && is_resolved_at_load (symbol->get_alias_target ()));
}

bool
ir_is_address_constant (ir_value value)
{
  return TREE_CODE (value) == ADDR_EXPR;
}

bool
ir_is_static_constant (ir_value value)
{
  if (TREE_CODE (value) != ADDR_EXPR)
    return CONSTANT_CLASS_P (value)
           && native_encode_expr (value, nullptr, INT_MAX)
                  == int_size_in_bytes (TREE_TYPE (value));
  tree base = get_base_address (TREE_OPERAND (value, 0));
  if (!is_gimple_ip_invariant (value) || TREE_CODE (base) == LABEL_DECL
      || TYPE_PRECISION (TREE_TYPE (value)) != POINTER_SIZE
      || !ADDR_SPACE_GENERIC_P (
          TYPE_ADDR_SPACE (TREE_TYPE (TREE_TYPE (value))))
      || !initializer_constant_valid_p (value, TREE_TYPE (value)))
    return false;
  symtab_node *symbol
      = VAR_OR_FUNCTION_DECL_P (base) ? symtab_node::get (base) : nullptr;
  /* The linker may drop such a symbol with this copy of the function.  */
  return !symbol
         || (!symbol->comdat_local_p () && !is_resolved_at_load (symbol));
}

ir_value
ir_get_name (unsigned index)
{
  tree name = ssa_name (index);
  if (!name || virtual_operand_p (name))
    return nullptr;
  /* Some passes abandon a name and give its statement to another.  */
  gimple *stmt = SSA_NAME_DEF_STMT (name);
  return SSA_NAME_IS_DEFAULT_DEF (name)
                 || (stmt && gimple_bb (stmt) && gimple_get_lhs (stmt) == name)
             ? name
             : nullptr;
}

enum ir_initial_value_kind
ir_get_initial_value_kind (ir_value value)
{
  if (TREE_CODE (value) != SSA_NAME)
    return IR_INITIALIZED;
  if (!SSA_NAME_IS_DEFAULT_DEF (value))
    return gimple_call_internal_p (SSA_NAME_DEF_STMT (value),
                                   IFN_DEFERRED_INIT)
               ? IR_DEFERRED_INIT
               : IR_INITIALIZED;
  tree variable = SSA_NAME_VAR (value);
  if (ssa_defined_default_def_p (value))
    return IR_INITIALIZED;
  return DECL_ARTIFICIAL (variable) ? IR_UNINITIALIZED_TEMPORARY
                                    : IR_UNINITIALIZED_VARIABLE;
}

ir_value
ir_get_reallocated_pointer (ir_value name)
{
  gcall *call = dyn_cast<gcall *> (SSA_NAME_DEF_STMT (name));
  tree callee = call ? gimple_call_fndecl (call) : NULL_TREE;
  unsigned index = callee ? fndecl_dealloc_argno (callee) : UINT_MAX;
  return callee && index < gimple_call_num_args (call)
             ? gimple_call_arg (call, index)
             : NULL_TREE;
}

ir_value
ir_build_initial_value (ir_value name)
{
  tree type = TREE_TYPE (name);
  tree value = NULL_TREE;
  if (!SSA_NAME_IS_DEFAULT_DEF (name) && TREE_CODE (type) != BOOLEAN_TYPE
      && int_size_in_bytes (type) > 0)
    {
      auto_vec<unsigned char, 64> bytes;
      bytes.safe_grow (int_size_in_bytes (type));
      memset (bytes.address (),
              get_deferred_init_byte (SSA_NAME_DEF_STMT (name)),
              bytes.length ());
      value = native_interpret_expr (type, bytes.address (), bytes.length ());
    }
  return value ? value : build_zero_cst (type);
}

ir_value
ir_skip_copies (ir_value value)
{
  while (ir_get_definition (value)
         && gimple_assign_ssa_name_copy_p (ir_get_definition (value)))
    value = gimple_assign_rhs1 (ir_get_definition (value));
  return value;
}
