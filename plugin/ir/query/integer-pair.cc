/* Implements ir/query/integer-pair.h.  */

#include "gcc-headers.h"

#include "ir/query/integer-pair.h"

bool
ir_is_integer_pair_phi (ir_value name)
{
  tree type = TREE_TYPE (name);
  return VECTOR_INTEGER_TYPE_P (type)
         && is_a<gphi *> (SSA_NAME_DEF_STMT (name))
         && known_eq (TYPE_VECTOR_SUBPARTS (type), 2U)
         && compare_tree_int (TYPE_SIZE (type), BITS_PER_WORD) == 0;
}

bool
ir_moves_whole_vector (ir_stmt stmt)
{
  if (!gimple_assign_single_p (stmt) || gimple_has_volatile_ops (stmt)
      || stmt_could_throw_p (cfun, stmt))
    return false;
  tree source = gimple_assign_rhs1 (stmt);
  if (TREE_CODE (source) == CONSTRUCTOR)
    return CONSTRUCTOR_NELTS (source) == 2
           && INTEGRAL_TYPE_P (TREE_TYPE (CONSTRUCTOR_ELT (source, 0)->value));
  tree memory = gimple_store_p (stmt) ? gimple_assign_lhs (stmt) : source;
  return TREE_CODE (memory) == TARGET_MEM_REF
         || (TREE_CODE (memory) == MEM_REF
             && !REF_REVERSE_STORAGE_ORDER (memory));
}

ir_value
ir_get_extracted_lane (ir_stmt stmt)
{
  if (!is_gimple_assign (stmt)
      || gimple_assign_rhs_code (stmt) != BIT_FIELD_REF)
    return nullptr;
  tree lane = gimple_assign_lhs (stmt),
       vector = TREE_OPERAND (gimple_assign_rhs1 (stmt), 0);
  return TREE_CODE (lane) == SSA_NAME
                 && VECTOR_INTEGER_TYPE_P (TREE_TYPE (vector))
                 && types_compatible_p (TREE_TYPE (lane),
                                        TREE_TYPE (TREE_TYPE (vector)))
             ? lane
             : nullptr;
}
