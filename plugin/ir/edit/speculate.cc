/* Implements ir/edit/speculate.h.  */

#include "ir/edit/editor-state.h"

#include "rtl.h"
#include "explow.h"
#include "optabs-query.h"

#include "gimplify.h"
#include "tree-dfa.h"
#include "tree-ssa.h"
#include "alias.h"
#include "cgraph.h"
#include "gimplify-me.h"
#include "stor-layout.h"

#include "ir/query/reference.h"
#include "ir/edit/cfg.h"
#include "ir/edit/emit.h"
#include "ir/edit/speculate.h"

/* From builtins.h, which needs the headers of MPC.  */
unsigned get_object_alignment (tree reference);

static tree
emit_operator (ir_editor editor, tree type, tree_code code, tree a,
               tree b = NULL_TREE)
{
  tree name = make_ssa_name (type);
  insert_stmt (editor, gimple_build_assign (name, code, a, b));
  return name;
}

static tree
emit_condition (ir_editor editor, tree_code code, tree a, tree b)
{
  if (code == NE_EXPR && integer_zerop (b)
      && useless_type_conversion_p (boolean_type_node, TREE_TYPE (a)))
    return a;
  return emit_operator (editor, boolean_type_node, code, a, b);
}

ir_value
ir_emit_wrapping_offset (ir_editor editor, ir_value pointer, ir_value bytes)
{
  /* As an integer, a local's address could move out of its scope, and GCC
     would then share its stack slot.  It is never null, and BYTES is a
     constant.  */
  if (is_local_address (pointer))
    return emit_operator (editor, TREE_TYPE (pointer), POINTER_PLUS_EXPR,
                          unshare_expr (pointer),
                          ir_emit_convert (editor, sizetype, bytes));
  tree type = ir_get_wrapping_type (TREE_TYPE (pointer));
  tree start = ir_emit_convert (editor, type, pointer);
  return ir_emit_convert (
      editor, TREE_TYPE (pointer),
      ir_emit_binary (editor, IR_ADD, start,
                      ir_emit_convert (editor, type, bytes)));
}

/* Where the source does not read it, a variable that pointers can reach may
   hold an object of another type.  */

static void
drop_alias_type (gimple *load)
{
  tree *base = innermost_object (gimple_assign_rhs1_ptr (load));
  if (DECL_P (*base) && may_be_aliased (*base)
      && !(VAR_P (*base) && DECL_HARD_REGISTER (*base)))
    *base = build2 (MEM_REF, TREE_TYPE (*base), build_fold_addr_expr (*base),
                    build_int_cst (any_alias_type (), 0));
}

static tree
emit_exact_copy (ir_editor editor, gimple *stmt, const tree *operands)
{
  gimple *copy = gimple_copy (stmt);
  tree result = NULL_TREE;
  if (!gimple_vdef (stmt))
    {
      result = make_ssa_name (
          unranged_type (TREE_TYPE (gimple_assign_lhs (stmt))));
      gimple_assign_set_lhs (copy, result);
    }
  if (result && gimple_vuse (stmt))
    drop_alias_type (copy);
  /* The renamer finds the new ones.  */
  gimple_set_vuse (copy, NULL_TREE);
  gimple_set_vdef (copy, NULL_TREE);
  if (has_plain_operands (stmt))
    {
      /* A negation is described with a leading zero.  */
      operands += ir_describe_operation (stmt).operand_count;
      for (unsigned i = gimple_num_ops (stmt); --i > 0;)
        gimple_set_op (copy, i, *--operands);
    }
  else
    {
      /* Not every operand of a reference can hold a constant.  */
      ssa_op_iter iterator;
      use_operand_p use;
      update_stmt (copy);
      FOR_EACH_SSA_USE_OPERAND (use, copy, iterator, SSA_OP_USE)
        {
          tree operand = *operands++;
          SET_USE (use, TREE_CODE (operand) == SSA_NAME
                            ? operand
                            : insert_value (editor, operand));
        }
    }
  gimple_set_modified (copy, true);
  insert_stmt (editor, copy);
  suppress_warning (copy);
  return result;
}

ir_value
ir_emit_stmt_copy (ir_editor editor, ir_stmt stmt, const ir_value *operands)
{
  if (gimple_code (stmt) == GIMPLE_COND)
    return emit_condition (editor, gimple_cond_code (stmt), operands[0],
                           operands[1]);

  tree old = gimple_assign_lhs (stmt), type = unranged_type (TREE_TYPE (old));
  if (TREE_CODE (old) != SSA_NAME
      || (takes_member_address (stmt) && !get_member_offset (stmt)))
    return emit_exact_copy (editor, stmt, operands);
  if (takes_member_address (stmt))
    return ir_emit_convert (
        editor, type,
        ir_emit_wrapping_offset (editor, operands[0],
                                 get_member_offset (stmt)));
  if (gimple_assign_rhs_code (stmt) == ABS_EXPR && INTEGRAL_TYPE_P (type))
    return ir_emit_convert (editor, type,
                            emit_operator (editor, unsigned_type_for (type),
                                           ABSU_EXPR, operands[0]));

  /* On the other paths the division may leave a remainder.  */
  if (gimple_assign_rhs_code (stmt) == EXACT_DIV_EXPR)
    return integer_pow2p (operands[1]) && tree_int_cst_sgn (operands[1]) > 0
               ? emit_operator (editor, type, RSHIFT_EXPR, operands[0],
                                build_int_cst (integer_type_node,
                                               tree_log2 (operands[1])))
               : emit_operator (editor, type, TRUNC_DIV_EXPR, operands[0],
                                operands[1]);

  return emit_exact_copy (editor, stmt, operands);
}

static vec<tree, va_gc> *
build_asm_operands (const char *constraint, tree value)
{
  vec<tree, va_gc> *operands = nullptr;
  tree text = build_string (strlen (constraint) + 1, constraint);
  vec_safe_push (operands,
                 build_tree_list (build_tree_list (NULL_TREE, text), value));
  return operands;
}

void
insert_empty_asm (ir_editor editor, const char *constraint, tree result,
                  tree input)
{
  gasm *barrier = gimple_build_asm_vec (
      "", build_asm_operands ("0", input),
      build_asm_operands (constraint, result), nullptr, nullptr);
  SSA_NAME_DEF_STMT (result) = barrier;
  insert_stmt (editor, barrier);
}

void
ir_hide_result (ir_editor editor, ir_stmt stmt)
{
  tree result = gimple_get_lhs (stmt), input = copy_ssa_name (result, stmt);
  if (gphi *phi = dyn_cast<gphi *> (stmt))
    {
      gimple_phi_set_result (phi, input);
      ir_insert_at_start (editor, gimple_bb (phi));
    }
  else
    {
      gcc_assert (!stmt_ends_bb_p (stmt));
      gimple_set_lhs (stmt, input);
      update_stmt (stmt);
      ir_insert_after (editor, stmt);
    }
  insert_empty_asm (editor, "=r", result, input);
}

void
ir_emit_speculation_barrier (ir_editor editor)
{
  gasm *barrier
      = gimple_build_asm_vec ("", nullptr, nullptr, nullptr, nullptr);
  gimple_asm_set_volatile (barrier, true);
  insert_stmt (editor, barrier);
}

void
ir_emit_prefetch (ir_editor editor, ir_value address)
{
  if (builtin_decl_explicit_p (BUILT_IN_PREFETCH))
    insert_stmt (editor,
                 gimple_build_call (builtin_decl_explicit (BUILT_IN_PREFETCH),
                                    1, address));
}

/* Return the reference on SIDE of the mergeable ACCESSES, with PARTS.  */

static tree
build_merged_reference (ir_editor editor, const ir_stmt *accesses,
                        unsigned count, unsigned side,
                        const ir_access_operands &parts)
{
  tree reference = unshare_expr (get_access_reference (accesses[0], side));
  if (!reference)
    return NULL_TREE;
  const ir_value *pointer = &parts.parts[side * IR_OPERANDS_PER_REF];
  tree base = reference;
  for (const ir_value *index = pointer + 1; handled_component_p (base);
       base = TREE_OPERAND (base, 0))
    if (TREE_CODE (base) == ARRAY_REF)
      {
        TREE_OPERAND (base, 1) = *index++;
        TREE_THIS_NOTRAP (base) = 0;
      }
  if (TREE_CODE (base) != MEM_REF)
    return reference;

  if (*pointer)
    {
      tree alias = TREE_TYPE (TREE_OPERAND (base, 1));
      TREE_OPERAND (base, 0) = TREE_CODE (*pointer) == SSA_NAME
                                   ? *pointer
                                   : insert_value (editor, *pointer);
      TREE_OPERAND (base, 1) = build_int_cst (alias, parts.offsets[side]);
      TREE_THIS_NOTRAP (base) = 0;
    }
  /* What restrict promises about one access need not hold for another.  */
  for (unsigned i = 1; i < count; i++)
    {
      tree other = gimple_op (accesses[i], side);
      while (handled_component_p (other))
        other = TREE_OPERAND (other, 0);
      if (TREE_CODE (other) != MEM_REF
          || MR_DEPENDENCE_CLIQUE (other) != MR_DEPENDENCE_CLIQUE (base)
          || MR_DEPENDENCE_BASE (other) != MR_DEPENDENCE_BASE (base))
        MR_DEPENDENCE_CLIQUE (base) = MR_DEPENDENCE_BASE (base) = 0;
    }
  return reference;
}

/* Load SOURCE if DESTINATION is null.  Else store SOURCE or, without one, the
   value in PARTS.  */

static tree
emit_access (ir_editor editor, tree destination, tree source,
             const ir_access_operands &parts)
{
  if (!destination)
    return insert_value (editor, source);
  tree value = unshare_expr (parts.parts[IR_OPERAND_VALUE]);
  insert_stmt (editor,
               gimple_build_assign (destination, source ? source : value));
  return NULL_TREE;
}

ir_value
ir_emit_merged_access (ir_editor editor, const ir_stmt *accesses,
                       unsigned count, const ir_access_operands *parts)
{
  tree destination
      = build_merged_reference (editor, accesses, count, 0, *parts);
  tree source = build_merged_reference (editor, accesses, count, 1, *parts);
  return emit_access (editor, destination, source, *parts);
}

/* Return the address of new dummy memory for REFERENCE: constant zeros to
   load from or, if IS_STORE, a local.  */

static tree
create_dummy (tree reference, bool is_store)
{
  tree type = build_bytes_type (int_size_in_bytes (TREE_TYPE (reference)) * 8);
  tree dummy;
  if (is_store)
    {
      dummy = create_tmp_var (type, "dummy");
      /* Scalar replacement would turn the select back into a branch.  It also
         rejects a volatile local, but that would prevent all tail calls.  */
      DECL_PRESERVE_P (dummy) = 1;
    }
  else
    {
      dummy = build_decl (UNKNOWN_LOCATION, VAR_DECL,
                          create_tmp_var_name ("__sroagsa_zeros"), type);
      TREE_STATIC (dummy) = TREE_READONLY (dummy) = 1;
      DECL_ARTIFICIAL (dummy) = DECL_IGNORED_P (dummy) = 1;
      DECL_INITIAL (dummy) = build_constructor (type, nullptr);
    }
  make_addressable (dummy);
  SET_DECL_ALIGN (dummy, TYPE_ALIGN (TREE_TYPE (reference)));
  if (!is_store)
    varpool_node::finalize_decl (dummy);
  return build_fold_addr_expr_with_type (dummy, ptr_type_node);
}

/* Return a reference to the memory of REFERENCE if GUARD is true, and else to
   a dummy.  */

static tree
build_masked_reference (ir_editor editor, tree reference, tree guard,
                        bool is_store)
{
  poly_int64 size, position;
  tree variable_offset;
  machine_mode mode;
  int is_unsigned, is_reversed, is_volatile = 0;
  tree base
      = get_inner_reference (reference, &size, &position, &variable_offset,
                             &mode, &is_unsigned, &is_reversed, &is_volatile);
  tree offset = size_int (exact_div (position, BITS_PER_UNIT));
  if (variable_offset)
    offset = size_binop (PLUS_EXPR, offset,
                         rewrite_to_non_trapping_overflow (variable_offset));
  if (TREE_CODE (base) == MEM_REF)
    offset = size_binop (PLUS_EXPR, offset,
                         fold_convert (sizetype, TREE_OPERAND (base, 1)));
  gimple_seq sequence = nullptr;
  offset = force_gimple_operand (offset, &sequence, true, NULL_TREE);
  for (auto first = gsi_start (sequence); !gsi_end_p (first);)
    {
      gimple *stmt = gsi_stmt (first);
      gsi_remove (&first, false);
      insert_stmt (editor, stmt);
    }

  tree address;
  if (TREE_CODE (base) == MEM_REF)
    address = ir_emit_wrapping_offset (editor, TREE_OPERAND (base, 0), offset);
  else
    {
      /* The address of a variable stays a pointer, and within bounds.  */
      make_addressable (base);
      address = emit_operator (
          editor, ptr_type_node, POINTER_PLUS_EXPR,
          build_fold_addr_expr (base),
          ir_emit_select (editor, guard, offset, size_zero_node));
    }
  address = ir_emit_select (editor, guard, address,
                            create_dummy (reference, is_store));
  tree type = TREE_TYPE (reference);
  if (get_object_alignment (reference) < TYPE_ALIGN (type))
    type = build_aligned_type (type, get_object_alignment (reference));
  return build2 (MEM_REF, type, address,
                 build_int_cst (reference_alias_ptr_type (reference), 0));
}

ir_value
ir_emit_masked_access (ir_editor editor, ir_stmt access,
                       const ir_access_operands *parts, ir_value guard)
{
  tree sides[2];
  for (unsigned side = 0; side < 2; side++)
    {
      tree reference
          = build_merged_reference (editor, &access, 1, side, *parts);
      sides[side] = reference ? build_masked_reference (editor, reference,
                                                        guard, side == 0)
                              : NULL_TREE;
    }
  tree result = emit_access (editor, sides[0], sides[1], *parts);
  /* GCC would warn of the offsets that only the other target has.  */
  suppress_warning (editor->inserted.last ());
  return result;
}

void
ir_zero_extend_result (ir_editor editor, ir_stmt comparison)
{
  ir_hide_result (editor, comparison);
  gasm *barrier = as_a<gasm *> (editor->inserted.last ());
  ir_insert_before (editor, barrier);
  TREE_VALUE (gimple_asm_input_op (barrier, 0)) = ir_emit_convert (
      editor, unsigned_type_node, gimple_assign_lhs (comparison));
  update_stmt (barrier);
}
