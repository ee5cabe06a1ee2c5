/* Between GCC's reference trees and struct ir_ref.  */

#include "ir/query/reference.h"

#include "alias.h"
#include "gimplify.h"
#include "tree-dfa.h"
#include "value-query.h"

#include "ir/query/cfg.h"
#include "ir/query/value.h"

static int64_t
clamp_offset (const widest_int &value)
{
  return wi::smin (wi::smax (value, -IR_UNBOUNDED_OFFSET), IR_UNBOUNDED_OFFSET)
      .to_shwi ();
}

static widest_int
get_signed_value (tree constant)
{
  return widest_int::from (wi::to_wide (constant), SIGNED);
}

void
ir_get_value_bounds (ir_value value, int64_t *min, int64_t *max)
{
  tree type = TREE_TYPE (value);
  wide_int low = wi::min_value (type), high = wi::max_value (type);
  if (TREE_CODE (value) == INTEGER_CST)
    low = high = wi::to_wide (value);
  else if (int_range_max range;
           TREE_CODE (value) == SSA_NAME
           && get_global_range_query ()->range_of_expr (range, value)
           && !range.undefined_p ())
    {
      low = range.lower_bound ();
      high = range.upper_bound ();
    }
  signop sign = TYPE_PRECISION (type) >= TYPE_PRECISION (sizetype)
                    ? SIGNED
                    : TYPE_SIGN (type);
  bool wraps = wi::gt_p (low, high, sign);
  *min = wraps ? -IR_UNBOUNDED_OFFSET
               : clamp_offset (widest_int::from (low, sign));
  *max = wraps ? IR_UNBOUNDED_OFFSET
               : clamp_offset (widest_int::from (high, sign));
}

tree *
innermost_object (tree *expr)
{
  while (handled_component_p (*expr) || TREE_CODE (*expr) == WITH_SIZE_EXPR)
    expr = &TREE_OPERAND (*expr, 0);
  return expr;
}

bool
is_memory_operand (tree expr)
{
  tree base = *innermost_object (&expr);
  return TREE_CODE (base) == MEM_REF || TREE_CODE (base) == TARGET_MEM_REF
         || TREE_CODE (base) == STRING_CST || VAR_P (base)
         || TREE_CODE (base) == PARM_DECL || TREE_CODE (base) == RESULT_DECL
         || TREE_CODE (base) == CONST_DECL;
}

/* If *INDEX is a small number times a constant, move that into *SCALE.  */

static void
factor_out_scale (tree *index, int64_t *scale)
{
  const int64_t max_factor = 4096;
  gimple *def = SSA_NAME_DEF_STMT (*index);
  if (!is_gimple_assign (def) || gimple_assign_rhs_code (def) != MULT_EXPR
      || TYPE_PRECISION (TREE_TYPE (*index)) < 32 || *scale > max_factor)
    return;
  tree operand = gimple_assign_rhs1 (def);
  int64_t low, high, factor, same;
  ir_get_value_bounds (operand, &low, &high);
  ir_get_value_bounds (gimple_assign_rhs2 (def), &factor, &same);
  if (TREE_CODE (operand) == SSA_NAME
      && TREE_CODE (gimple_assign_rhs2 (def)) == INTEGER_CST && low >= 0
      && high <= max_factor && factor > 0 && factor <= max_factor)
    {
      *index = operand;
      *scale *= factor;
    }
}

/* Sums the parts of an address.  */

struct offset_sum
{
  widest_int constant = 0, min = 0, max = 0;
  int variable_terms = 0;
  ir_offset term = {};

  void
  add_term (tree index, int64_t scale)
  {
    int64_t low, high;
    factor_out_scale (&index, &scale);
    ir_get_value_bounds (index, &low, &high);
    min += widest_int (low) * scale;
    max += widest_int (high) * scale;
    variable_terms++;
    term.index = index;
    term.scale = scale;
    term.step = scale << MIN (tree_ctz (index), 8U);
  }

  void
  add_unknown ()
  {
    min -= IR_UNBOUNDED_OFFSET;
    max += IR_UNBOUNDED_OFFSET;
    variable_terms += 2;
  }

  void
  add_bytes (tree bytes)
  {
    if (TREE_CODE (bytes) == INTEGER_CST)
      constant += get_signed_value (bytes) * BITS_PER_UNIT;
    else if (TREE_CODE (bytes) == SSA_NAME)
      add_term (bytes, BITS_PER_UNIT);
    else
      add_unknown ();
  }

  ir_offset
  get_total () const
  {
    ir_offset offset = variable_terms == 1 ? term : ir_offset{};
    offset.is_variable = variable_terms > 0;
    offset.base = clamp_offset (constant);
    offset.min = min <= -IR_UNBOUNDED_OFFSET ? -IR_UNBOUNDED_OFFSET
                                             : clamp_offset (constant + min);
    offset.max = max >= IR_UNBOUNDED_OFFSET ? IR_UNBOUNDED_OFFSET
                                            : clamp_offset (constant + max);
    return offset;
  }
};

static void
add_array_index (tree expr, offset_sum &sum, ir_ref &ref)
{
  tree index = TREE_OPERAND (expr, 1), low = array_ref_low_bound (expr);
  tree bytes = array_ref_element_size (expr);
  if (TREE_CODE (low) != INTEGER_CST || !tree_fits_shwi_p (bytes)
      || tree_to_shwi (bytes) > IR_UNBOUNDED_OFFSET >> 12)
    return sum.add_unknown ();
  int64_t scale = tree_to_shwi (bytes) * BITS_PER_UNIT, first, last;
  if (TREE_CODE (index) == SSA_NAME)
    sum.add_term (index, scale);
  else if (TREE_CODE (index) == INTEGER_CST)
    {
      ir_get_value_bounds (index, &first, &last);
      sum.constant += widest_int (first) * scale;
      /* Left as it is, so that -Warray-bounds still sees it.  */
      tree high = array_ref_up_bound (expr);
      set_opaque_if (ref.type && high && TREE_CODE (high) == INTEGER_CST
                         && (wi::gts_p (first, get_signed_value (high))
                             || wi::lts_p (first, get_signed_value (low))),
                     ref, REASON_OUT_OF_BOUNDS);
    }
  else
    sum.add_unknown ();
  sum.constant -= get_signed_value (low) * scale;
}

static void add_pointer (tree pointer, offset_sum &sum, ir_ref &ref);

static void
add_object (tree expr, offset_sum &sum, ir_ref &ref)
{
  for (; handled_component_p (expr); expr = TREE_OPERAND (expr, 0))
    switch (TREE_CODE (expr))
      {
      case COMPONENT_REF:
        {
          tree bytes = component_ref_field_offset (expr);
          sum.add_bytes (TREE_CODE (bytes) == SSA_NAME ? expr : bytes);
          sum.constant += wi::to_widest (
              DECL_FIELD_BIT_OFFSET (TREE_OPERAND (expr, 1)));
          break;
        }
      case ARRAY_REF:
      case ARRAY_RANGE_REF:
        add_array_index (expr, sum, ref);
        break;
      case BIT_FIELD_REF:
        if (TREE_CODE (TREE_OPERAND (expr, 2)) == INTEGER_CST)
          sum.constant += wi::to_widest (TREE_OPERAND (expr, 2));
        else
          sum.add_unknown ();
        break;
      case IMAGPART_EXPR:
        sum.add_bytes (TYPE_SIZE_UNIT (TREE_TYPE (expr)));
        break;
      default:
        break;
      }

  if (TREE_CODE (expr) == MEM_REF || TREE_CODE (expr) == TARGET_MEM_REF)
    {
      sum.add_bytes (TREE_OPERAND (expr, 1));
      set_opaque_if (POLY_INT_CST_P (TREE_OPERAND (expr, 1)), ref,
                     REASON_SCALABLE_OFFSET);
      if (TREE_CODE (expr) == TARGET_MEM_REF
          && (TMR_INDEX (expr) || TMR_INDEX2 (expr)))
        sum.add_unknown ();
      add_pointer (TREE_OPERAND (expr, 0), sum, ref);
    }
  else if (DECL_P (expr))
    {
      ref.decl = expr;
      set_opaque_if (VAR_P (expr) && DECL_HARD_REGISTER (expr), ref,
                     REASON_HARD_REGISTER);
    }
}

static void
add_pointer (tree pointer, offset_sum &sum, ir_ref &ref)
{
  if (POINTER_TYPE_P (TREE_TYPE (pointer)))
    set_opaque_if (!ADDR_SPACE_GENERIC_P (
                       TYPE_ADDR_SPACE (TREE_TYPE (TREE_TYPE (pointer)))),
                   ref, REASON_ADDRESS_SPACE);
  if (TREE_CODE (pointer) == ADDR_EXPR)
    add_object (TREE_OPERAND (pointer, 0), sum, ref);
  else if (TREE_CODE (pointer) == SSA_NAME)
    ref.pointer = pointer;
}

ir_ref
describe_sum (tree pointer, tree bytes)
{
  ir_ref ref = {};
  offset_sum sum;
  add_pointer (pointer, sum, ref);
  if (bytes)
    sum.add_bytes (bytes);
  ref.offset = sum.get_total ();
  ref.source = pointer;
  ref.by_address = true;
  return ref;
}

ir_ref
ir_describe_address (ir_value pointer)
{
  return describe_sum (pointer, NULL_TREE);
}

static tree
get_reference_size (tree expr)
{
  if (TREE_CODE (expr) == COMPONENT_REF)
    return DECL_SIZE (TREE_OPERAND (expr, 1));
  return TREE_CODE (expr) == BIT_FIELD_REF ? TREE_OPERAND (expr, 1)
                                           : TYPE_SIZE (TREE_TYPE (expr));
}

/* An access, unlike an address, stays within the array that it indexes.  */

static void
narrow_to_array (tree expr, ir_ref &ref)
{
  poly_int64 start, size, extent;
  HOST_WIDE_INT first, bits;
  bool reverse;
  tree base = get_ref_base_and_extent (expr, &start, &size, &extent, &reverse);
  if (!start.is_constant (&first) || !extent.is_constant (&bits) || bits < 0
      || ref.size < 0 || !(DECL_P (base) || TREE_CODE (base) == MEM_REF))
    return;
  widest_int low = first;
  if (!DECL_P (base))
    low += get_signed_value (TREE_OPERAND (base, 1)) * BITS_PER_UNIT;
  int64_t min = MAX (ref.offset.min, clamp_offset (low));
  int64_t max = MIN (ref.offset.max, clamp_offset (low + bits - ref.size));
  /* The offset must remain a range, as the reference is variable.  */
  if (min < max)
    {
      ref.offset.min = min;
      ref.offset.max = max;
    }
}

/* An access to less than all of an aggregate at a variable offset in VARIABLE
   takes its address.  Return true if that could prevent a tail call.  Before
   inlining, TREE_ADDRESSABLE may be stale; afterwards, end_private_locals
   deals with all but parameters.  */

static bool
may_address_prevent_tail_call (tree variable)
{
  return flag_optimize_sibling_calls
         && (cfun->after_inlining ? TREE_CODE (variable) == PARM_DECL
                                        && !TREE_ADDRESSABLE (variable)
                                  : !is_global_var (variable))
         && ir_makes_call (false);
}

ir_ref
describe_reference (tree expr)
{
  ir_ref ref = {};
  ref.source = expr;
  if (TREE_CODE (expr) == WITH_SIZE_EXPR)
    expr = TREE_OPERAND (expr, 0);
  tree type = ref.type = TREE_TYPE (expr);
  tree size = get_reference_size (expr);
  ref.size = expr == ref.source && tree_fits_shwi_p (size)
                 ? MIN (tree_to_shwi (size), IR_UNBOUNDED_OFFSET)
                 : -1;

  ref.is_bit_field = TREE_CODE (expr) == BIT_FIELD_REF
                     || (TREE_CODE (expr) == COMPONENT_REF
                         && DECL_BIT_FIELD (TREE_OPERAND (expr, 1)));

  offset_sum sum;
  add_object (expr, sum, ref);
  ref.offset = sum.get_total ();
  if (sum.variable_terms)
    narrow_to_array (expr, ref);

  for (tree part = expr;; part = TREE_OPERAND (part, 0))
    {
      set_opaque_if (reverse_storage_order_for_component_p (part)
                         || storage_order_barrier_p (part),
                     ref, REASON_REVERSED_ACCESS);
      if (!handled_component_p (part))
        break;
    }
  set_opaque_if (TREE_THIS_VOLATILE (expr) || TYPE_VOLATILE (type), ref,
                 REASON_VOLATILE_ACCESS);
  set_opaque_if (!ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (type)), ref,
                 REASON_ADDRESS_SPACE);
  set_opaque_if (AGGREGATE_TYPE_P (type) && TYPE_REVERSE_STORAGE_ORDER (type),
                 ref, REASON_REVERSED_ACCESS);
  set_opaque_if (AGGREGATE_TYPE_P (type) && ref.offset.is_variable && ref.decl
                     && may_address_prevent_tail_call (ref.decl),
                 ref, REASON_INDEXED_AGGREGATE);
  return ref;
}

ir_ref
ir_get_variable_ref (ir_decl decl)
{
  ir_ref ref = ir_describe_address (build_fold_addr_expr (decl));
  ref.size = tree_to_shwi (DECL_SIZE (decl));
  return ref;
}

tree
any_alias_type ()
{
  return build_pointer_type_for_mode (char_type_node, ptr_mode, true);
}

ir_value
ir_get_address (ir_decl decl)
{
  return build_fold_addr_expr (decl);
}
