/* Implements ir/edit/emit.h.  */

#include "ir/edit/editor-state.h"

#include "ir/edit/editor.h"
#include "ir/edit/emit.h"
#include "ir/query/value.h"

ir_editor
ir_create_editor (void)
{
  return new editor_state;
}

void
ir_destroy_editor (ir_editor editor)
{
  delete editor;
}

void
ir_insert_before (ir_editor editor, ir_stmt stmt)
{
  editor->point
      = { gsi_for_stmt (stmt), nullptr, false, gimple_location (stmt) };
}

void
ir_insert_after (ir_editor editor, ir_stmt stmt)
{
  editor->point
      = { gsi_for_stmt (stmt), nullptr, true, gimple_location (stmt) };
}

void
ir_insert_on_edge (ir_editor editor, ir_edge edge)
{
  editor->point = { gsi_none (), edge, true, UNKNOWN_LOCATION };
}

void
ir_insert_at_entry (ir_editor editor)
{
  ir_insert_on_edge (editor, single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)));
}

void
insert_stmt (ir_editor editor, gimple *stmt)
{
  gimple_set_location (stmt, editor->point.location);
  editor->inserted.safe_push (stmt);
  if (editor->point.pending_edge)
    {
      gsi_insert_on_edge_immediate (editor->point.pending_edge, stmt);
      editor->point.pending_edge = nullptr;
      editor->point.iterator = gsi_for_stmt (stmt);
    }
  else if (editor->point.after)
    gsi_insert_after (&editor->point.iterator, stmt, GSI_NEW_STMT);
  else
    gsi_insert_before (&editor->point.iterator, stmt, GSI_SAME_STMT);
}

tree
unranged_type (tree type)
{
  bool is_ranged = TREE_CODE (type) == ENUMERAL_TYPE
                   || (TREE_CODE (type) == INTEGER_TYPE && TREE_TYPE (type));
  if (!is_ranged || TYPE_PRECISION (type) == 1)
    return TYPE_MAIN_VARIANT (type);
  return build_nonstandard_integer_type (TYPE_PRECISION (type),
                                         TYPE_UNSIGNED (type));
}

tree
insert_value (ir_editor editor, tree rhs)
{
  tree name = make_ssa_name (unranged_type (TREE_TYPE (rhs)));
  insert_stmt (editor, gimple_build_assign (name, rhs));
  return name;
}

/* Emit CODE on OPERANDS.  Only constants and identities fold here: GCC's
   deeper patterns would look at definitions that await renaming.  */

template <typename... Trees>
static tree
emit_operation (ir_editor editor, tree_code code, tree type, Trees... operands)
{
  type = unranged_type (type);
  tree folded = gimple_simplify (code, type, operands..., nullptr,
                                 no_follow_ssa_edges);
  if (folded && is_gimple_val (folded)
      && !(TREE_CODE (folded) == SSA_NAME
           && SSA_NAME_OCCURS_IN_ABNORMAL_PHI (folded)))
    return TREE_OVERFLOW_P (folded) ? drop_tree_overflow (folded) : folded;
  tree name = make_ssa_name (type);
  insert_stmt (editor, gimple_build_assign (name, code, operands...));
  return name;
}

ir_value
ir_emit_binary (ir_editor editor, ir_operator op, ir_value a, ir_value b)
{
  static const tree_code codes[]
      = { PLUS_EXPR,    MINUS_EXPR,  MULT_EXPR,   BIT_AND_EXPR,   BIT_IOR_EXPR,
          BIT_XOR_EXPR, LSHIFT_EXPR, RSHIFT_EXPR, TRUNC_DIV_EXPR, EQ_EXPR,
          NE_EXPR,      LT_EXPR,     LE_EXPR };
  if (op == IR_SUBTRACT && POINTER_TYPE_P (TREE_TYPE (a)))
    return emit_operation (editor, POINTER_DIFF_EXPR, ssizetype, a, b);
  if (op == IR_ADD && POINTER_TYPE_P (TREE_TYPE (a)))
    return emit_operation (editor, POINTER_PLUS_EXPR, TREE_TYPE (a), a,
                           ir_emit_convert (editor, sizetype, b));
  return emit_operation (editor, codes[op],
                         op >= IR_EQUAL ? boolean_type_node : TREE_TYPE (a), a,
                         b);
}

ir_value
ir_emit_value_copy (ir_editor editor, ir_value value)
{
  return insert_value (editor, value);
}

ir_value
ir_emit_trailing_zero_count (ir_editor editor, ir_value value)
{
  gcall *call = gimple_build_call (
      builtin_decl_explicit (BUILT_IN_CTZL), 1,
      ir_emit_convert (editor, long_unsigned_type_node, value));
  gimple_call_set_lhs (call, make_ssa_name (integer_type_node, call));
  insert_stmt (editor, call);
  return gimple_call_lhs (call);
}

ir_value
ir_emit_not (ir_editor editor, ir_value value)
{
  return emit_operation (editor, BIT_NOT_EXPR, TREE_TYPE (value), value);
}

ir_value
ir_emit_select (ir_editor editor, ir_value condition, ir_value if_true,
                ir_value if_false)
{
  /* A function's address converts to void * implicitly, but not the
     reverse.  */
  tree type
      = useless_type_conversion_p (TREE_TYPE (if_true), TREE_TYPE (if_false))
            ? TREE_TYPE (if_true)
            : TREE_TYPE (if_false);
  return emit_operation (editor, COND_EXPR, type, condition, if_true,
                         if_false);
}

static bool
is_integer_or_pointer (tree type)
{
  return INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type);
}

ir_value
ir_emit_convert (ir_editor editor, ir_datatype type, ir_value value)
{
  tree from = TREE_TYPE (value);
  if (useless_type_conversion_p (type, from))
    return value;
  type = TYPE_MAIN_VARIANT (type);
  if (is_integer_or_pointer (type) && is_integer_or_pointer (from))
    {
      tree result = emit_operation (editor, NOP_EXPR, type, value);
      allow_freed_pointer (ir_get_definition (result), value);
      return result;
    }
  if (CONSTANT_CLASS_P (value))
    if (tree folded = fold_unary (VIEW_CONVERT_EXPR, type, value))
      if (CONSTANT_CLASS_P (folded))
        return folded;
  return insert_value (editor, build1 (VIEW_CONVERT_EXPR, type, value));
}
