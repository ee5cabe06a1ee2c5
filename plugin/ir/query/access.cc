/* Implements ir/query/access.h.  */

#include "gcc-headers.h"

#include "alias.h"
#include "gimplify.h"
#include "tree-dfa.h"
#include "optabs-tree.h"
#include "tree-ssa-loop-ivopts.h"

#include "ir/query/access.h"

/* From builtins.h, which needs the headers of MPC.  */
unsigned get_object_alignment (tree reference);

static bool
is_indirect (tree base)
{
  return TREE_CODE (base) == MEM_REF
         && TREE_CODE (TREE_OPERAND (base, 0)) == SSA_NAME
         && TREE_CODE (TREE_OPERAND (base, 1)) == INTEGER_CST;
}

/* Make "p->member" into "*(p + offset)" where that says no less about its
   type and alignment, so that different members are alike.  */

static tree
flatten_reference (tree reference)
{
  tree base = reference;
  for (; TREE_CODE (base) == COMPONENT_REF; base = TREE_OPERAND (base, 0))
    {
      tree member = TREE_OPERAND (base, 1);
      if (DECL_BIT_FIELD_TYPE (member) || DECL_PACKED (member)
          || reverse_storage_order_for_component_p (base)
          || TREE_CODE (DECL_CONTEXT (member)) != RECORD_TYPE)
        return reference;
    }
  poly_int64 offset;
  tree type = TREE_TYPE (reference);
  if (base == reference || !is_indirect (base) || !is_gimple_reg_type (type)
      || REF_REVERSE_STORAGE_ORDER (base)
      || !get_addr_base_and_unit_offset (reference, &offset)
      || get_object_alignment (reference) < TYPE_ALIGN (type))
    return reference;

  tree flat = build2 (
      MEM_REF, type, TREE_OPERAND (base, 0),
      build_int_cst (reference_alias_ptr_type (reference),
                     offset + int_cst_value (TREE_OPERAND (base, 1))));
  MR_DEPENDENCE_CLIQUE (flat) = MR_DEPENDENCE_CLIQUE (base);
  MR_DEPENDENCE_BASE (flat) = MR_DEPENDENCE_BASE (base);
  return flat;
}

/* GCC counts a declared aggregate as a value too.  */

static bool
is_register_value (tree operand)
{
  return is_gimple_val (operand) && is_gimple_reg_type (TREE_TYPE (operand));
}

/* Side 0 of ACCESS is what it writes, and side 1 what it reads.  Null if that
   is a value rather than a memory reference.  */

tree
get_access_reference (gimple *access, unsigned side)
{
  tree operand = gimple_op (access, side);
  return is_register_value (operand) ? NULL_TREE : flatten_reference (operand);
}

static bool
have_same_access_type (tree a, tree b)
{
  tree type = TREE_TYPE (a), other = TREE_TYPE (b);
  return TYPE_MAIN_VARIANT (type) == TYPE_MAIN_VARIANT (other)
         && TYPE_ALIGN (type) == TYPE_ALIGN (other)
         && TYPE_ADDR_SPACE (type) == TYPE_ADDR_SPACE (other);
}

static bool
have_same_form (tree a, tree b)
{
  unsigned indices = 0;
  for (; handled_component_p (a);
       a = TREE_OPERAND (a, 0), b = TREE_OPERAND (b, 0))
    {
      tree_code code = TREE_CODE (a);
      if (code != TREE_CODE (b) || (code != COMPONENT_REF && code != ARRAY_REF)
          || TREE_OPERAND (a, 2) || TREE_OPERAND (b, 2))
        return false;
      if (code == COMPONENT_REF ? TREE_OPERAND (a, 1) != TREE_OPERAND (b, 1)
                                : TREE_OPERAND (a, 3) || TREE_OPERAND (b, 3)
                                      || ++indices == IR_OPERANDS_PER_REF)
        return false;
    }
  if (TREE_CODE (a) == TARGET_MEM_REF || !have_same_access_type (a, b))
    return false;
  if (!is_indirect (a) || !is_indirect (b))
    return operand_equal_p (a, b, 0);
  tree alias = TREE_TYPE (TREE_OPERAND (a, 1));
  tree other_alias = TREE_TYPE (TREE_OPERAND (b, 1));
  return alias_ptr_types_compatible_p (alias, other_alias)
         && REF_REVERSE_STORAGE_ORDER (a) == REF_REVERSE_STORAGE_ORDER (b)
         && types_compatible_p (TREE_TYPE (TREE_OPERAND (a, 0)),
                                TREE_TYPE (TREE_OPERAND (b, 0)));
}

ir_value
ir_get_stored_value (ir_stmt access)
{
  tree rhs = gimple_assign_rhs1 (access);
  return is_register_value (rhs) ? rhs : NULL_TREE;
}

bool
ir_are_accesses_mergeable (ir_stmt a, ir_stmt b)
{
  for (unsigned side = 0; side < 2; side++)
    {
      tree first = get_access_reference (a, side),
           second = get_access_reference (b, side);
      if (first && second ? !have_same_form (first, second) : first != second)
        return false;
    }
  return gimple_assign_nontemporal_move_p (as_a<gassign *> (a))
         == gimple_assign_nontemporal_move_p (as_a<gassign *> (b));
}

ir_access_operands
ir_describe_access (ir_stmt access)
{
  ir_access_operands result = {};
  result.parts[IR_OPERAND_VALUE] = ir_get_stored_value (access);
  for (unsigned side = 0; side < 2; side++)
    {
      tree reference = get_access_reference (access, side);
      ir_value *pointer = &result.parts[side * IR_OPERANDS_PER_REF];
      for (ir_value *index = pointer + 1;
           reference && handled_component_p (reference);
           reference = TREE_OPERAND (reference, 0))
        if (TREE_CODE (reference) == ARRAY_REF)
          *index++ = TREE_OPERAND (reference, 1);
      if (reference && is_indirect (reference))
        {
          *pointer = TREE_OPERAND (reference, 0);
          result.offsets[side] = int_cst_value (TREE_OPERAND (reference, 1));
        }
    }
  return result;
}

int64_t
ir_get_addressable_size (ir_stmt access)
{
  int64_t largest = -1;
  for (unsigned side = 0; side < 2; side++)
    if (tree reference = get_access_reference (access, side))
      {
        tree type = TREE_TYPE (reference), base = get_base_address (reference);
        int64_t size = int_size_in_bytes (type);
        ao_ref extent;
        ao_ref_init (&extent, reference);
        ao_ref_base (&extent);
        if (!(is_indirect (base) || (VAR_P (base) && !DECL_NONALIASED (base)))
            || may_be_nonaddressable_p (reference) || size <= 0
            || maybe_ne (extent.size, size * BITS_PER_UNIT)
            || !ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (base))))
          return -1;
        largest = MAX (largest, size);
        largest = MAX (largest, (int64_t)TYPE_ALIGN_UNIT (type));
      }
  return largest;
}

bool
ir_has_masked_vector_access (ir_datatype type)
{
  scalar_mode lane;
  machine_mode vector, mask;
  return is_a<scalar_mode> (TYPE_MODE (type), &lane)
         && VECTOR_MODE_P (vector
                           = targetm.vectorize.preferred_simd_mode (lane))
         && targetm.vectorize.get_mask_mode (vector).exists (&mask)
         && can_vec_mask_load_store_p (vector, mask, false);
}
