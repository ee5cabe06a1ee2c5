/* Jump threading, partial redundancy elimination, the vectorizer and the CRC
   pass each need some branches as they are.  */

#include "if-convert/idioms.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/float.h"
#include "ir/query/loop.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"
#include "ir/query/variable.h"

/* Scalar replacement is likely to split a local up to this size.  */
constexpr int64_t MAX_SPLIT_BITS = 512;

static bool
has_constant_arm (const struct dag_node *node, int depth)
{
  if (node->kind == DAG_VALUE)
    return !ir_get_name_index (node->value);
  return node->kind == DAG_SELECT && depth
         && (has_constant_arm (node->inputs[1], depth - 1)
             || has_constant_arm (node->inputs[2], depth - 1));
}

/* Return true if a branch may compare NAME with a constant, through at most
   DEPTH other statements.  */

static bool
is_branch_operand (ir_value name, int depth)
{
  ir_stmt uses[8];
  unsigned count = ir_get_uses (name, uses, ARRAY_SIZE (uses));
  if (count > ARRAY_SIZE (uses))
    return true;
  for (unsigned i = 0; i < count; i++)
    {
      struct ir_operation use = ir_describe_operation (uses[i]);
      bool is_comparison
          = (use.opcode == IR_OP_EQUALITY || use.opcode == IR_OP_ORDER)
            && !ir_get_name_index (use.operands[1]);
      if (use.opcode == IR_OP_SWITCH || (is_comparison && !use.result))
        return true;
      if ((is_comparison || use.opcode == IR_OP_MOVE
           || use.opcode == IR_OP_NOT)
          && depth && is_branch_operand (use.result, depth - 1))
        return true;
    }
  return false;
}

/* Return true if the pointer VALUE may be derived, within DEPTH statements,
   from the address of a small local.  */

static bool
points_to_small_local (ir_value value, int depth)
{
  ir_stmt definition = ir_get_definition (value);
  if (!definition)
    {
      ir_decl decl = ir_describe_address (value).decl;
      return decl && ir_is_local (decl)
             && ir_describe_variable (decl).bits <= MAX_SPLIT_BITS;
    }
  enum ir_opcode opcode = ir_describe_operation (definition).opcode;
  if (!depth || opcode > IR_OP_ADD)
    return false;
  if (opcode != IR_OP_PHI)
    return points_to_small_local (
        ir_describe_operation (definition).operands[0], depth - 1);
  for (int i = 0; i < ir_get_input_count (definition) && i < 4; i++)
    if (points_to_small_local (ir_get_input (definition, i), depth - 1))
      return true;
  return false;
}

/* Return the variable or pointer from which the address of REF is computed. */

static const void *
get_base_object (const struct ir_ref *ref)
{
  if (!ref->pointer)
    return ref->decl;
  ir_stmt definition = ir_get_definition (ref->pointer);
  return definition && ir_describe_operation (definition).opcode == IR_OP_ADD
             ? ir_describe_operation (definition).operands[0]
             : ref->pointer;
}

/* Return true if LOAD steps through an array whose other elements BODY stores
   to.  GCC can keep such an element in a register, unless the load is masked.
 */

static bool
reloads_stored_array (const struct loop_body *body, ir_stmt load)
{
  struct ir_stmt_info loaded, stored;
  const struct body_stmt *load_entry
      = find_body_stmt (body, ir_describe_operation (load).result);
  if (!is_access_of_variance (body, load_entry, VARIANCE_REGULAR)
      || uses_conditional_cursor (body, load_entry))
    return false;
  ir_describe_stmt (load, &loaded);
  FOR_EACH_BODY_STMT (entry, body)
    if (entry->operation.opcode == IR_OP_STORE
        && !ir_accesses_same_memory (entry->stmt, load))
      {
        ir_describe_stmt (entry->stmt, &stored);
        if (get_base_object (&stored.to) == get_base_object (&loaded.from))
          return true;
      }
  return false;
}

/* Return true if the address of LOAD is one of several, as std::min returns.
   GCC can then reuse the value that was compared, unless the load is masked.
 */

static bool
loads_from_merged_pointer (const struct loop_body *body, ir_stmt load)
{
  struct ir_stmt_info info;
  ir_describe_stmt (load, &info);
  const struct body_stmt *pointer
      = info.from.pointer ? find_body_stmt (body, info.from.pointer) : nullptr;
  return pointer && pointer->operation.opcode == IR_OP_PHI
         && !is_loop_header (pointer->block);
}

/* Return why later passes do better if NODE, of a region in LOOP, stays behind
   its branch.  */

static enum reason_code
check_node_idiom (const struct dag_node *node, const struct loop_traits *loop,
                  bool has_masks)
{
  for (unsigned i = 1; i < 3 && node->kind == DAG_SELECT; i++)
    {
      const struct dag_node *arm = node->inputs[i];
      if (arm->kind == DAG_VALUE
          && ir_describe_type (arm->type).kind == IR_POINTER
          && points_to_small_local (arm->value, 3))
        return REASON_LOCAL_ADDRESS;
      if (loop && loop->vectorization && arm->kind == DAG_SPECULATED_STMT
          && describe_node (arm).opcode == IR_OP_FLOAT
          && ir_get_float_operator (arm->stmt) != IR_FLOAT_NEGATE
          && !has_masks)
        return REASON_VECTORIZER;
    }
  if (!loop)
    return REASON_NONE;
  if (node->kind == DAG_ARITHMETIC && node->op == IR_XOR
      && has_constant_arm (node->inputs[1], 1) && loop->iteration_bound >= 7
      && loop->iteration_bound <= 64)
    return REASON_CRC_IDIOM;
  if (loop->vectorization && has_masks && node->kind == DAG_SPECULATED_STMT
      && ir_describe_type (node->type).holds_floats
      && ir_has_masked_vector_access (node->type))
    return REASON_VECTORIZER;
  if (!is_masked_node (node))
    return REASON_NONE;
  ir_value value = node->type ? ir_describe_operation (node->stmt).result
                              : ir_get_stored_value (node->stmt);
  if (loop->vectorization && value
      && ir_has_masked_vector_access (ir_get_type (value)))
    return REASON_VECTORIZER;
  if (node->type && loads_from_merged_pointer (loop->body, node->stmt))
    return REASON_MERGED_POINTER;
  return node->type && reloads_stored_array (loop->body, node->stmt)
             ? REASON_MEMORY_CHAIN
             : REASON_NONE;
}

/* Return true if a load in BLOCK has POINTER as its address.  */

static bool
is_dereferenced (ir_value pointer, ir_block block)
{
  ir_stmt uses[8];
  unsigned count = ir_get_name_index (pointer)
                       ? ir_get_uses (pointer, uses, ARRAY_SIZE (uses))
                       : 0;
  for (unsigned i = 0; i < count && count <= ARRAY_SIZE (uses); i++)
    {
      struct ir_stmt_info info;
      ir_describe_stmt (uses[i], &info);
      if (info.kind == IR_LOAD && info.from.pointer == pointer
          && !info.from.offset.max && ir_get_block (uses[i]) == block)
        return true;
    }
  return false;
}

/* Return true if OUTPUT chooses between the addresses of two values that its
   condition has loaded, as std::min does, and the join loads it again.  */

static bool
is_reloaded_operand (const struct conversion *conversion,
                     const struct conversion_output *output)
{
  const struct dag_node *node = output->node;
  if (node->kind != DAG_SELECT
      || !is_dereferenced (output->name, conversion->region.join->ir))
    return false;
  for (unsigned i = 1; i < 3; i++)
    if (node->inputs[i]->kind != DAG_VALUE
        || !is_dereferenced (node->inputs[i]->value, conversion->block->ir))
      return false;
  return true;
}

enum reason_code
check_idioms (const struct conversion *conversion,
              const struct loop_traits *loop)
{
  for (size_t i = 0; i < conversion->outputs.count; i++)
    {
      const struct conversion_output *output = &conversion->outputs.at[i];
      if (output->node->kind == DAG_SELECT
          && has_constant_arm (output->node, 4)
          && ir_get_definition (output->name) != conversion->exit_flag
          && is_branch_operand (output->name, 2))
        return REASON_THREADABLE;
      if (is_reloaded_operand (conversion, output))
        return REASON_MERGED_POINTER;
    }
  FOR_EACH_LIVE_NODE (node, &conversion->dag)
    {
      enum reason_code reason
          = check_node_idiom (node, loop, conversion->proofs.has_masks);
      if (reason)
        return reason;
    }
  return REASON_NONE;
}
