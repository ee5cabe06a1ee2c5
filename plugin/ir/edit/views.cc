/* Folding a view conversion into the load or PHI that feeds it, also
   through a lane of that PHI.

     v = PHI <VIEW_CONVERT <v2sf> (d), { 0, 0 }>;        x = PHI <d, 0.0>;
     x = VIEW_CONVERT <double> (v);

   GCC leaves these, and expands them as moves between register files.  */

#include "ir/query/reference.h"

#include "ir/edit/emit.h"
#include "ir/edit/memory.h"
#include "ir/query/variable.h"

/* Return the SSA name that VALUE is a view conversion of, or else VALUE.  */

static tree
strip_view (tree value)
{
  gimple *def = ir_get_definition (value);
  if (!def || !is_gimple_assign (def)
      || gimple_assign_rhs_code (def) != VIEW_CONVERT_EXPR)
    return value;
  tree source = TREE_OPERAND (gimple_assign_rhs1 (def), 0);
  return TREE_CODE (source) == SSA_NAME ? source : value;
}

/* Return the TYPE at the bit OFFSET of VALUE if that needs no new statement,
   or else null.  */

static tree
find_existing_part (tree value, tree type, int64_t offset)
{
  if (TREE_CODE (value) != SSA_NAME)
    {
      unsigned char bytes[64];
      int size = int_size_in_bytes (type);
      return CONSTANT_CLASS_P (value) && size <= (int)sizeof bytes
                     && native_encode_expr (value, bytes, size, offset / 8)
                            == size
                 ? native_interpret_expr (type, bytes, size)
                 : NULL_TREE;
    }
  value = strip_view (value);
  gimple *def = ir_get_definition (value);
  if (def && is_gimple_assign (def)
      && gimple_assign_rhs_code (def) == CONSTRUCTOR)
    {
      tree vector = gimple_assign_rhs1 (def);
      int64_t bits = ir_describe_type (type).bits;
      if (offset % bits != 0 || offset / bits >= CONSTRUCTOR_NELTS (vector))
        return NULL_TREE;
      value = CONSTRUCTOR_ELT (vector, offset / bits)->value;
    }
  return useless_type_conversion_p (type, TREE_TYPE (value))
                 && !(TREE_CODE (value) == SSA_NAME
                      && SSA_NAME_OCCURS_IN_ABNORMAL_PHI (value))
             ? value
             : NULL_TREE;
}

/* Return a new PHI of the TYPE at OFFSET of each argument of PHI, or null.  */

static tree
build_partial_phi (gphi *phi, tree type, int64_t offset)
{
  if (bb_has_abnormal_pred (gimple_bb (phi)))
    return NULL_TREE;
  auto_vec<tree, 8> inputs;
  for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
    {
      inputs.safe_push (
          find_existing_part (gimple_phi_arg_def (phi, i), type, offset));
      if (!inputs.last ())
        return NULL_TREE;
    }
  gphi *part = create_phi_node (make_ssa_name (type), gimple_bb (phi));
  for (unsigned i = 0; i < inputs.length (); i++)
    add_phi_arg (part, inputs[i], gimple_phi_arg_edge (phi, i),
                 gimple_phi_arg_location (phi, i));
  return gimple_phi_result (part);
}

static bool
is_extraction (gimple *stmt)
{
  return is_gimple_assign (stmt)
         && gimple_assign_rhs_code (stmt) == BIT_FIELD_REF
         && !gimple_vuse (stmt);
}

/* If STMT extracts from a PHI whose uses are all extractions, return the
   PHI.  */

static gphi *
find_extracted_phi (gimple *stmt)
{
  if (!is_extraction (stmt))
    return nullptr;
  tree vector = TREE_OPERAND (gimple_assign_rhs1 (stmt), 0);
  bool is_only_extracted = ir_get_definition (vector) != nullptr;
  if (is_only_extracted)
    ir_for_each_use (
        vector, [] (void *all, ir_stmt user)
          { *static_cast<bool *> (all) &= is_extraction (user); },
        &is_only_extracted);
  return is_only_extracted ? dyn_cast<gphi *> (ir_get_definition (vector))
                           : nullptr;
}

/* Emit LOAD again with TYPE and return its value; null if it must stay as
   is.  */

static tree
emit_retyped_load (ir_editor editor, gimple *load, tree type)
{
  ir_ref from = describe_reference (gimple_assign_rhs1 (load));
  /* The expander forwards a store to a local only to a load of the same type.
   */
  if ((from.decl && ir_is_local (from.decl)) || from.is_opaque_access
      || gimple_has_volatile_ops (load) || stmt_could_throw_p (cfun, load)
      || from.is_bit_field || from.size != ir_describe_type (type).bits)
    return NULL_TREE;
  ir_insert_before (editor, load);
  tree value = ir_emit_load (editor, &from, 0, type);
  gimple_set_vuse (SSA_NAME_DEF_STMT (value), gimple_vuse (load));
  update_stmt (SSA_NAME_DEF_STMT (value));
  return value;
}

tree
fold_view (ir_editor editor, gimple *stmt)
{
  if (!is_gimple_assign (stmt)
      || gimple_assign_rhs_code (stmt) != VIEW_CONVERT_EXPR)
    return NULL_TREE;
  tree source = TREE_OPERAND (gimple_assign_rhs1 (stmt), 0);
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  ir_type_info info = ir_describe_type (type);
  if (TREE_CODE (source) != SSA_NAME || !has_single_use (source)
      || !info.holds_floats || !info.keeps_bits)
    return NULL_TREE;
  gimple *def = SSA_NAME_DEF_STMT (source);
  if (gphi *phi = dyn_cast<gphi *> (def))
    return build_partial_phi (phi, type, 0);
  if (gphi *phi = find_extracted_phi (def))
    {
      int64_t offset
          = tree_to_shwi (TREE_OPERAND (gimple_assign_rhs1 (def), 2));
      return offset % BITS_PER_UNIT == 0
                 ? build_partial_phi (phi, type, offset)
                 : NULL_TREE;
    }
  return gimple_assign_load_p (def) && gimple_vuse (def)
             ? emit_retyped_load (editor, def, type)
             : NULL_TREE;
}

bool
is_lane_of_view (gimple *stmt)
{
  if (gimple_assign_rhs_code (stmt) != BIT_FIELD_REF
      || !FLOAT_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt))))
    return false;
  tree vector = TREE_OPERAND (gimple_assign_rhs1 (stmt), 0);
  return SCALAR_FLOAT_TYPE_P (TREE_TYPE (strip_view (vector)));
}
