/* Implements ir/edit/memory.h.  */

#include "ir/edit/editor-state.h"

#include "gimplify.h"

#include "ir/query/reference.h"
#include "ir/edit/memory.h"

/* Insert STMT with warnings suppressed: a copy may be partly
   uninitialized.  */

static void
insert_without_warnings (ir_editor editor, gimple *stmt)
{
  insert_stmt (editor, stmt);
  suppress_warning (stmt);
}

static tree
build_unwarned_reference (ir_editor editor, const ir_ref *ref, int64_t offset,
                          tree type)
{
  tree access = build_reference (editor, ref, offset, type);
  if (EXPR_P (access))
    suppress_warning (access);
  return access;
}

ir_value
ir_emit_load (ir_editor editor, const ir_ref *from, int64_t offset,
              ir_datatype type)
{
  tree access = build_unwarned_reference (editor, from, offset, type);
  tree name = make_ssa_name (unranged_type (type));
  insert_without_warnings (editor, gimple_build_assign (name, access));
  return name;
}

void
ir_emit_store (ir_editor editor, const ir_ref *to, int64_t offset,
               ir_value value)
{
  tree type = TREE_TYPE (value);
  if (offset == 0 && to->type && useless_type_conversion_p (to->type, type))
    type = to->type;
  gimple *store = gimple_build_assign (
      build_reference (editor, to, offset, type), unshare_expr (value));
  insert_stmt (editor, store);
  allow_freed_pointer (store, value);
}

static void
insert_library_call (ir_editor editor, built_in_function code, tree to,
                     tree from, int64_t size)
{
  insert_without_warnings (
      editor, gimple_build_call (builtin_decl_explicit (code), 3, to, from,
                                 build_int_cst (size_type_node, size / 8)));
}

void
ir_emit_copy (ir_editor editor, const ir_ref *to, int64_t to_offset,
              const ir_ref *from, int64_t from_offset, int64_t size,
              bool may_overlap)
{
  if (may_overlap)
    {
      tree destination = build_address (editor, to, to_offset);
      return insert_library_call (editor, BUILT_IN_MEMMOVE, destination,
                                  build_address (editor, from, from_offset),
                                  size);
    }
  bool typed = size == to->size && size == from->size && to->type && from->type
               && types_compatible_p (to->type, from->type)
               && AGGREGATE_TYPE_P (to->type);
  tree lhs = build_reference (editor, to, to_offset,
                              typed ? to->type : build_bytes_type (size));
  tree rhs = build_unwarned_reference (
      editor, from, from_offset, typed ? from->type : build_bytes_type (size));
  insert_without_warnings (editor, gimple_build_assign (lhs, rhs));
}

void
ir_emit_fill (ir_editor editor, const ir_ref *to, int64_t offset, int64_t size,
              ir_value byte)
{
  if (!integer_zerop (byte))
    return insert_library_call (editor, BUILT_IN_MEMSET,
                                build_address (editor, to, offset), byte,
                                size);
  tree lhs = build_reference (editor, to, offset, build_bytes_type (size));
  insert_stmt (editor, gimple_build_assign (
                           lhs, build_constructor (TREE_TYPE (lhs), nullptr)));
}

static tree
create_variable (tree type)
{
  tree variable = create_tmp_var_raw (TYPE_MAIN_VARIANT (type));
  DECL_NOT_GIMPLE_REG_P (variable) = is_gimple_reg_type (type);
  gimple_add_tmp_var (variable);
  suppress_warning (variable);
  return variable;
}

ir_ref
ir_create_temporary (ir_editor, ir_datatype type, int64_t size)
{
  return type
             ? describe_reference (create_variable (type))
             : ir_get_variable_ref (create_variable (build_bytes_type (size)));
}

ir_value
ir_emit_extract (ir_editor editor, ir_value vector, int64_t offset,
                 ir_datatype type)
{
  tree lane = fold_build3 (BIT_FIELD_REF, type, vector, TYPE_SIZE (type),
                           bitsize_int (offset));
  return CONSTANT_CLASS_P (lane)
             ? lane
             : insert_value (editor,
                             build3 (BIT_FIELD_REF, type, vector,
                                     TYPE_SIZE (type), bitsize_int (offset)));
}

ir_value
ir_emit_insert (ir_editor editor, ir_value vector, int64_t offset,
                ir_value lane)
{
  tree name = make_ssa_name (TREE_TYPE (vector));
  insert_stmt (editor, gimple_build_assign (name, BIT_INSERT_EXPR, vector,
                                            lane, bitsize_int (offset)));
  return name;
}

ir_value
ir_emit_vector (ir_editor editor, ir_datatype type, const ir_value *values,
                int count)
{
  vec<constructor_elt, va_gc> *elements = nullptr;
  for (int i = 0; i < count; i++)
    CONSTRUCTOR_APPEND_ELT (elements, NULL_TREE, values[i]);
  return insert_value (editor,
                       build_constructor (TYPE_MAIN_VARIANT (type), elements));
}

ir_value
ir_emit_byte_swap (ir_editor editor, ir_value value)
{
  unsigned bits = TYPE_PRECISION (TREE_TYPE (value));
  if (bits == 8)
    return value;
  tree swap = builtin_decl_explicit (bits == 16   ? BUILT_IN_BSWAP16
                                     : bits == 32 ? BUILT_IN_BSWAP32
                                                  : BUILT_IN_BSWAP64);
  gcall *call = gimple_build_call (swap, 1, value);
  gimple_call_set_lhs (call, make_ssa_name (TREE_TYPE (value)));
  insert_stmt (editor, call);
  return gimple_call_lhs (call);
}
