/* Building reference trees from struct ir_ref.  */

#include "ir/edit/editor-state.h"

#include "alias.h"
#include "gimplify.h"
#include "tree-dfa.h"
#include "value-query.h"

#include "ir/query/reference.h"
#include "ir/edit/allocation.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"

/* From builtins.h, which needs headers that some installations lack.  */
extern bool get_object_alignment_1 (tree, unsigned *,
                                    unsigned HOST_WIDE_INT *);
extern bool get_pointer_alignment_1 (tree, unsigned *,
                                     unsigned HOST_WIDE_INT *);

tree
build_bytes_type (int64_t size)
{
  return build_array_type_nelts (unsigned_char_type_node,
                                 size / BITS_PER_UNIT);
}

void
ir_mark_private_local (ir_decl local)
{
  DECL_ATTRIBUTES (local)
      = tree_cons (get_identifier (private_address_attribute), NULL_TREE,
                   DECL_ATTRIBUTES (local));
}

void
make_addressable (tree object)
{
  tree base = get_base_address (object);
  if (cfun->after_inlining && VAR_P (base) && !is_global_var (base)
      && !TREE_ADDRESSABLE (base))
    ir_mark_private_local (base);
  mark_addressable (object);
}

/* Return a base for a MEM_REF to REF's start; set *BYTES to its offset.  */

static tree
get_base_pointer (ir_editor editor, const ir_ref *ref, poly_int64 *bytes)
{
  *bytes = 0;
  tree object = ref->source;
  if (ref->by_address)
    {
      if (TREE_CODE (object) != ADDR_EXPR)
        return object;
      object = TREE_OPERAND (object, 0);
    }
  tree base = get_addr_base_and_unit_offset (object, bytes);
  if (!base || TREE_CODE (base) == TARGET_MEM_REF)
    {
      *bytes = 0;
      make_addressable (object);
      return insert_value (
          editor, build1 (ADDR_EXPR, build_pointer_type (TREE_TYPE (object)),
                          unshare_expr (object)));
    }
  if (TREE_CODE (base) != MEM_REF)
    return build_fold_addr_expr (base);
  *bytes += mem_ref_offset (base).force_shwi ();
  return unshare_expr (TREE_OPERAND (base, 0));
}

tree
build_reference (ir_editor editor, const ir_ref *ref, int64_t offset,
                 tree type)
{
  if (!ref->by_address && offset == 0 && type == ref->type)
    return unshare_expr (ref->source);

  unsigned alignment;
  unsigned HOST_WIDE_INT misalignment;
  if (ref->by_address)
    get_pointer_alignment_1 (ref->source, &alignment, &misalignment);
  else
    get_object_alignment_1 (ref->source, &alignment, &misalignment);
  misalignment = (misalignment + offset) & (alignment - 1);
  if (misalignment)
    alignment = least_bit_hwi (misalignment);
  type = TYPE_MAIN_VARIANT (type);
  if (alignment < TYPE_ALIGN (type))
    type = build_aligned_type (type, alignment);

  tree alias_type = ref->by_address ? any_alias_type ()
                                    : reference_alias_ptr_type (ref->source);
  poly_int64 bytes;
  tree pointer = get_base_pointer (editor, ref, &bytes);
  tree access
      = build2 (MEM_REF, type, pointer,
                build_int_cst (alias_type, bytes + offset / BITS_PER_UNIT));
  tree source = ref->source;
  tree base = *innermost_object (&source);
  if (TREE_CODE (base) == MEM_REF && TREE_OPERAND (base, 0) == pointer)
    {
      /* The restrict information of an access holds for its parts.  */
      MR_DEPENDENCE_CLIQUE (access) = MR_DEPENDENCE_CLIQUE (base);
      MR_DEPENDENCE_BASE (access) = MR_DEPENDENCE_BASE (base);
    }
  return access;
}

tree
build_address (ir_editor editor, const ir_ref *ref, int64_t offset)
{
  tree byte = build_reference (editor, ref, offset, char_type_node);
  make_addressable (byte);
  tree address = build1 (ADDR_EXPR, ptr_type_node, byte);
  recompute_tree_invariant_for_addr_expr (address);
  return is_gimple_min_invariant (address) ? address
                                           : insert_value (editor, address);
}

ir_ref
ir_rebase (ir_editor editor, const ir_ref *ref, ir_value pointer,
           int64_t offset)
{
  ir_ref start = ir_describe_address (pointer);
  if (ref->by_address)
    {
      ir_ref moved = ir_describe_address (
          build_address (editor, &start, offset + ref->offset.min));
      moved.size = ref->size;
      return moved;
    }
  tree source = unshare_expr (ref->source);
  tree *base = innermost_object (&source);
  tree old_offset = TREE_OPERAND (*base, 1);
  poly_int64 bytes;
  pointer = get_base_pointer (editor, &start, &bytes);
  bytes += mem_ref_offset (*base).force_shwi () + offset / BITS_PER_UNIT;
  *base = build2 (MEM_REF, TREE_TYPE (*base), pointer,
                  build_int_cst (TREE_TYPE (old_offset), bytes));
  return describe_reference (source);
}

ir_ref
ir_emit_advance (ir_editor editor, const ir_ref *ref, ir_value bytes)
{
  tree start = build_address (editor, ref, 0),
       sum = make_ssa_name (ptr_type_node);
  insert_stmt (
      editor, gimple_build_assign (sum, POINTER_PLUS_EXPR, start,
                                   ir_emit_convert (editor, sizetype, bytes)));
  return ir_describe_address (sum);
}
