/* Implements ir/edit/abi.h.  */

#include "ir/edit/editor-state.h"

#include "rtl.h"
#include "memmodel.h"
#include "explow.h"
#include "stor-layout.h"
#include "tree-into-ssa.h"

#include "ir/query/reference.h"
#include "ir/edit/abi.h"
#include "ir/edit/emit.h"
#include "ir/edit/memory.h"

/* A record of the COUNT MEMBERS; if LIKE is set, packed and aligned like
   it.  */

static tree
build_record (const tree *members, int count, tree like)
{
  tree record = make_node (RECORD_TYPE), fields = NULL_TREE;
  for (int i = 0; i < count; i++)
    {
      tree field
          = build_decl (UNKNOWN_LOCATION, FIELD_DECL, NULL_TREE, members[i]);
      DECL_PACKED (field) = like != NULL_TREE;
      DECL_CHAIN (field) = fields;
      fields = field;
    }
  finish_builtin_struct (record, "carrier", fields, like);
  return record;
}

/* Return the alignment of an argument of TYPE.  Targets derive it from the
   type behind a typedef, or from the members.  */

static unsigned
get_stack_alignment (tree type)
{
  return targetm.calls.function_arg_boundary (TYPE_MODE (type), type);
}

/* The expander moves a pair of floats as an integer, and the register
   allocator then takes an argument through the integer registers.  Return a
   type of TYPE's size and alignment with a double for each pair, or null.  */

static tree
build_record_of_doubles (tree type, const ir_passing &passing)
{
  tree members[IR_MAX_REGISTERS];
  bool has_pair = false;
  for (int i = 0; i < passing.count; i++)
    {
      const ir_register &part = passing.registers[i];
      if (!FLOAT_TYPE_P (part.type))
        return NULL_TREE;
      has_pair |= INTEGRAL_TYPE_P (part.moved_as);
      members[i] = ir_get_float_type (part.end - part.begin);
    }
  if (!has_pair)
    return NULL_TREE;
  tree record = build_record (members, passing.count, type);
  return int_size_in_bytes (record) == int_size_in_bytes (type)
                 && TYPE_ALIGN (record) == TYPE_ALIGN (type)
                 && get_stack_alignment (record) == get_stack_alignment (type)
             ? record
             : NULL_TREE;
}

/* The expander copies an odd-sized result out of its registers bit by bit.
   Return a type of whole registers at least as large as TYPE, or null.  */

static tree
build_record_of_words (tree type, const ir_passing &passing)
{
  tree members[IR_MAX_REGISTERS];
  for (int i = 0; i < passing.count; i++)
    {
      members[i] = passing.registers[i].moved_as;
      int64_t bits = ir_describe_type (members[i]).bits;
      if (INTEGRAL_TYPE_P (members[i]))
        members[i]
            = ir_get_unsigned_type (passing.count > 1 ? BITS_PER_WORD : bits);
      else if (passing.count > 1 && bits < BITS_PER_WORD)
        return NULL_TREE;
    }
  tree record = build_record (members, passing.count, NULL_TREE);
  return int_size_in_bytes (record) >= int_size_in_bytes (type) ? record
                                                                : NULL_TREE;
}

ir_value
ir_emit_register_view (ir_editor editor, ir_datatype type, ir_value value)
{
#ifdef TARGET_MMX_WITH_SSE
  /* The expander would fold a conversion into the access to the operand, which
     then goes through the stack or the integer registers.  */
  if (TREE_CODE (value) == SSA_NAME
      && INTEGRAL_TYPE_P (type) != INTEGRAL_TYPE_P (TREE_TYPE (value)))
    {
      tree result = make_ssa_name (type);
      insert_empty_asm (editor, "=x", result, value);
      return result;
    }
#endif
  return ir_emit_convert (editor, type, value);
}

ir_ref
ir_replace_by_value_operand (ir_editor editor, ir_stmt stmt, unsigned slot,
                             ir_passing *passing)
{
  tree type = TREE_TYPE (gimple_op (stmt, slot));
  gcall *call = dyn_cast<gcall *> (stmt);
  bool is_result = call && slot == 0;
  tree storage = call && !is_result && TYPE_MODE (type) != BLKmode
                     ? build_record_of_doubles (type, *passing)
                     : NULL_TREE;
  tree signature = call ? gimple_call_fntype (call) : NULL_TREE;
  if (storage && !uses_same_registers (type, storage, signature))
    storage = NULL_TREE;
  if (storage)
    for (int i = 0; i < passing->count; i++)
      passing->registers[i].moved_as = ir_get_float_type (
          passing->registers[i].end - passing->registers[i].begin);
  else if (is_result)
    storage = build_record_of_words (type, *passing);

  /* Big-endian targets differ on which end of a register holds a short
     value.  */
  if (storage && !BYTES_BIG_ENDIAN
      && uses_same_registers (type, storage, signature))
    {
      type = storage;
      if (is_result)
        {
          signature = build_distinct_type_copy (signature);
          TREE_TYPE (signature) = type;
          gimple_call_set_fntype (call, signature);
        }
    }
  tree variable
      = ir_create_temporary (editor, storage && is_result ? storage : type, 0)
            .decl;
  ir_ref bytes = ir_get_variable_ref (variable);
  gimple_set_op (stmt, slot,
                 TREE_TYPE (variable) == TYPE_MAIN_VARIANT (type)
                     ? variable
                     : build_reference (editor, &bytes, 0, type));
  update_stmt (stmt);
  return bytes;
}

void
ir_copy_argument (ir_editor editor, ir_stmt call, unsigned slot)
{
  tree argument = gimple_op (call, slot);
  tree copy = ir_create_temporary (editor, TREE_TYPE (argument), 0).decl;
  ir_insert_before (editor, call);
  insert_stmt (editor, gimple_build_assign (copy, argument));
  gimple_set_op (call, slot, copy);
  update_stmt (call);
}

void
ir_return_directly (ir_editor editor, ir_stmt call)
{
  tree result
      = ir_create_temporary (editor, TREE_TYPE (gimple_call_lhs (call)), 0)
            .decl;
  gimple_call_set_lhs (call, result);
  update_stmt (call);
  free_dominance_info (CDI_DOMINATORS);
  edge rest = split_block (gimple_bb (call), call);
  make_single_succ_edge (rest->src, EXIT_BLOCK_PTR_FOR_FN (cfun), 0);
  for (basic_block block = rest->dest;; block = single_succ (block))
    {
      block->count -= rest->src->count;
      if (!single_succ_p (block)
          || single_succ (block) == EXIT_BLOCK_PTR_FOR_FN (cfun))
        break;
    }
  remove_edge (rest);
  ir_insert_after (editor, call);
  insert_stmt (editor, gimple_build_return (result));
  mark_virtual_operands_for_renaming (cfun);
}
