/* Implements the replacements of ir/edit/memory.h.  */

#include "ir/edit/editor-state.h"

#include "gimplify.h"

#include "ir/edit/memory.h"
#include "ir/query/variable.h"

/* Return the member of OBJECT that is exactly the bits BEGIN to END, or null.
   Append its access path to NAME.  */

static tree
find_member (tree object, int64_t begin, int64_t end, char *&name)
{
  tree type = TREE_TYPE (object);
  if (TREE_CODE (type) == ARRAY_TYPE)
    {
      int64_t step = int_size_in_bytes (TREE_TYPE (type)) * BITS_PER_UNIT;
      if (step <= 0 || begin / step != (end - 1) / step || !TYPE_DOMAIN (type)
          || !integer_zerop (TYPE_MIN_VALUE (TYPE_DOMAIN (type))))
        return NULL_TREE;
      char index[32];
      snprintf (index, sizeof index, "$%d", (int)(begin / step));
      name = reconcat (name, name, index, nullptr);
      tree element = build4 (ARRAY_REF, TREE_TYPE (type), object,
                             build_int_cst (integer_type_node, begin / step),
                             NULL_TREE, NULL_TREE);
      return end - begin == step && !AGGREGATE_TYPE_P (TREE_TYPE (type))
                 ? element
                 : find_member (element, begin % step,
                                end - begin / step * step, name);
    }
  if (!RECORD_OR_UNION_TYPE_P (type))
    return NULL_TREE;
  for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
    {
      if (TREE_CODE (field) != FIELD_DECL
          || !tree_fits_shwi_p (DECL_SIZE (field))
          || !tree_fits_shwi_p (DECL_FIELD_OFFSET (field)))
        continue;
      int64_t start = int_bit_position (field);
      int64_t stop = start + tree_to_shwi (DECL_SIZE (field));
      if (begin < start || end > stop)
        continue;
      size_t length = strlen (name);
      if (DECL_NAME (field))
        name = reconcat (name, name, "$", ir_get_variable_name (field),
                         nullptr);
      tree member = build3 (COMPONENT_REF, TREE_TYPE (field), object, field,
                            NULL_TREE);
      if (begin != start || end != stop
          || AGGREGATE_TYPE_P (TREE_TYPE (field)))
        member = find_member (member, begin - start, end - start, name);
      if (member)
        return member;
      name[length] = '\0';
    }
  return NULL_TREE;
}

/* Give REPLACEMENT the name and debug expression of the bits BEGIN to END of
   WHOLE.  */

static void
describe_as_part_of (tree replacement, tree whole, int64_t begin, int64_t end)
{
  tree type = TREE_TYPE (replacement);
  char *name = xstrdup (ir_get_variable_name (whole));
  tree member = find_member (whole, begin, end, name);
  if (!member)
    {
      free (name);
      name = xasprintf ("%s$%d", ir_get_variable_name (whole),
                        (int)(begin / 8));
      if (begin % 8 == 0 && end - begin == int_size_in_bytes (type) * 8)
        member = build2 (MEM_REF, type, build_fold_addr_expr (whole),
                         build_int_cst (ptr_type_node, begin / 8));
    }
  DECL_NAME (replacement) = get_identifier (name);
  DECL_NAMELESS (replacement) = 1;
  free (name);
  if (!member)
    return suppress_warning (replacement);
  DECL_IGNORED_P (replacement) = DECL_IGNORED_P (whole);
  SET_DECL_DEBUG_EXPR (replacement, member);
  DECL_HAS_DEBUG_EXPR_P (replacement) = 1;
  copy_warning (replacement, whole);
}

ir_decl
ir_create_replacement (ir_editor, ir_datatype type, ir_decl whole,
                       int64_t begin, int64_t end, bool in_memory)
{
  tree replacement = create_tmp_reg (unranged_type (type));
  if (whole)
    DECL_SOURCE_LOCATION (replacement) = DECL_SOURCE_LOCATION (whole);
  if (whole && DECL_NAME (whole) && !DECL_ARTIFICIAL (whole))
    describe_as_part_of (replacement, whole, begin, end);
  else
    suppress_warning (replacement);
  TREE_ADDRESSABLE (replacement) = in_memory;
  return replacement;
}

ir_value
ir_emit_get (ir_editor editor, ir_decl replacement)
{
  return insert_value (editor, replacement);
}

void
ir_emit_set (ir_editor editor, ir_decl replacement, ir_value value)
{
  insert_stmt (editor,
               gimple_build_assign (replacement, unshare_expr (value)));
}

void
ir_emit_undefine (ir_editor editor, ir_decl replacement)
{
  insert_stmt (editor,
               gimple_build_assign (replacement,
                                    build_clobber (TREE_TYPE (replacement))));
}

void
ir_emit_deferred_init (ir_editor editor, ir_decl replacement, ir_stmt call)
{
  gcall *copy = gimple_build_call_internal (
      IFN_DEFERRED_INIT, 3, TYPE_SIZE_UNIT (TREE_TYPE (replacement)),
      gimple_call_arg (call, 1), unshare_expr (gimple_call_arg (call, 2)));
  gimple_call_set_lhs (copy, replacement);
  insert_stmt (editor, copy);
}
