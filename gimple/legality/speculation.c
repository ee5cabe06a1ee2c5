/* The rules for executing one statement without the branch that guards it.  */

#include "legality/speculation.h"
#include "analysis/definedness.h"
#include "ir/query/alias.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"
#include "legality/type.h"
#include "support/host.h"
#include "support/pool.h"

constexpr int MAX_CONDITION_DEPTH = 6;

struct speculation_proof
{
  struct proven_stmts proven;
};

static struct speculation_proof *
create_proof (enum speculation_kind kind, const ir_stmt *stmts, unsigned count)
{
  struct speculation_proof *proof = POOL_NEW (struct speculation_proof, 1);
  proof->proven = (struct proven_stmts){
    kind, memcpy (POOL_NEW (ir_stmt, count), stmts, count * sizeof (ir_stmt)),
    .count = count
  };
  return proof;
}

struct proven_stmts
get_proven_stmts (const struct speculation_proof *proof)
{
  return proof->proven;
}

enum reason_code
check_select_operand (const struct function_context *context, ir_value value)
{
  if (ir_is_abnormal (value))
    return REASON_ABNORMAL_VALUE;
  return get_definedness (context, value) >= VALUE_MAYBE_UNDEFINED
             ? REASON_UNDEFINED_OPERAND
             : REASON_NONE;
}

enum reason_code
check_select_result (ir_value name)
{
  if (ir_is_abnormal (name))
    return REASON_ABNORMAL_VALUE;
  return ir_has_conditional_move (ir_get_type (name))
             ? REASON_NONE
             : REASON_NO_CONDITIONAL_MOVE;
}

/* Return true if the type of VALUE has invalid bit patterns, as bool does.  */

static bool
has_padding_bits (ir_value value)
{
  struct ir_type_info type = ir_describe_type (ir_get_type (value));
  /* An opaque scalar integer is a _BitInt.  */
  if (type.kind == IR_OPAQUE)
    return ir_is_scalar_type (ir_get_type (value)) && !type.holds_floats;
  return type.kind == IR_INTEGER && type.precision != type.bits;
}

static enum reason_code
check_movable (const struct function_context *context,
               const struct ir_operation *operation,
               const struct ir_effects *effects)
{
  if (effects->is_call)
    return REASON_CALL_IN_ARM;
  if (effects->has_side_effects)
    return REASON_SIDE_EFFECTS;
  if (effects->may_throw)
    return REASON_MAY_THROW;
  if (effects->has_unlisted_operands)
    return REASON_NOT_SCALAR;
  if (operation->result && ir_is_abnormal (operation->result))
    return REASON_ABNORMAL_VALUE;
  if (operation->opcode == IR_OP_LOAD && has_padding_bits (operation->result))
    return REASON_PARTIAL_OPERATION;
  enum reason_code reason = REASON_NONE;
  for (unsigned i = 0; i < operation->operand_count && !reason; i++)
    reason = check_select_operand (context, operation->operands[i]);
  return reason;
}

enum reason_code
check_stmt_movable (const struct function_context *context, ir_stmt stmt)
{
  struct ir_operation operation = ir_describe_operation (stmt);
  struct ir_effects effects = ir_describe_effects (stmt);
  return check_movable (context, &operation, &effects);
}

/* Return true if OPERATION is a shift whose count may be out of range and
   cannot be masked, which needs a precision that is a power of two.  */

static bool
is_unmaskable_shift (const struct ir_operation *operation)
{
  if (operation->opcode != IR_OP_SHIFT)
    return false;
  struct ir_type_info type
      = ir_describe_type (ir_get_type (operation->result));
  int64_t count;
  if (ir_get_integer_value (operation->operands[1], &count))
    return count < 0 || count >= type.precision;
  return type.kind != IR_INTEGER || (type.precision & (type.precision - 1));
}

/* Return true if an operand of OPERATION comes from a quiet comparison through
   fewer than DEPTH conversions and logical operations.  GCC would substitute
   that comparison into a select.  */

static bool
uses_quiet_comparison (const struct ir_operation *operation, int depth)
{
  for (unsigned i = 0; depth && i < operation->operand_count; i++)
    {
      ir_stmt definition = ir_get_definition (operation->operands[i]);
      if (!definition)
        continue;
      struct ir_operation source = ir_describe_operation (definition);
      bool is_logical
          = source.opcode == IR_OP_MOVE || source.opcode == IR_OP_EQUALITY
            || (source.opcode >= IR_OP_AND && source.opcode <= IR_OP_NOT);
      if (ir_describe_effects (definition).is_quiet_comparison
          || (is_logical && uses_quiet_comparison (&source, depth - 1)))
        return true;
    }
  return false;
}

/* Return why OPERATION may not execute on arbitrary operands.  Emission makes
   scalar overflow wrap, and masks shift counts.  */

static enum reason_code
check_operation (const struct ir_operation *operation,
                 const struct ir_effects *effects, bool is_always_executed)
{
  if (!operation->result && !operation->operand_count)
    return REASON_NONE;
  ir_datatype type = ir_get_type (operation->result ? operation->result
                                                    : operation->operands[0]);
  /* In a select GCC lets a quiet comparison signal.  And each select repeats
     its comparison, which on x87 may see a rounded operand only once.  */
  if ((operation->opcode == IR_OP_EQUALITY || operation->opcode == IR_OP_ORDER)
      && (effects->is_quiet_comparison
          || uses_quiet_comparison (operation, MAX_CONDITION_DEPTH)
          || may_load_change_bits (ir_get_type (operation->operands[0]))))
    return REASON_FLOAT_COMPARISON;
  if (effects->may_trap && !is_always_executed)
    return REASON_MAY_TRAP;
  /* GCC could reuse the result after a call has changed the mode.  */
  if (effects->depends_on_rounding_mode)
    return REASON_SIDE_EFFECTS;
  struct ir_type_info info = ir_describe_type (type);
  bool is_float_vector
      = info.kind == IR_VECTOR && info.holds_floats && operation->result;
  if (!ir_is_scalar_type (type) && !effects->is_copy && !is_float_vector)
    return REASON_NOT_SCALAR;
  int64_t divisor;
  if (operation->opcode == IR_OP_DIVIDE
      && ir_get_integer_value (operation->operands[1], &divisor)
      && divisor == -1)
    return REASON_MAY_TRAP;
  /* GCC would bound a loop by the iterations in which an indexed address does
     not overflow.  */
  if (effects->is_float_to_integer || effects->indexes_address
      || (effects->is_view_conversion && has_padding_bits (operation->result))
      || is_unmaskable_shift (operation))
    return REASON_PARTIAL_OPERATION;
  return REASON_NONE;
}

const struct speculation_proof *
prove_operation_safe (const struct function_context *context, ir_stmt stmt,
                      bool is_always_executed, enum reason_code *reason)
{
  struct ir_operation operation = ir_describe_operation (stmt);
  ASSERT (operation.opcode != IR_OP_LOAD && operation.opcode != IR_OP_STORE);
  struct ir_effects effects = ir_describe_effects (stmt);
  *reason = check_movable (context, &operation, &effects);
  if (!*reason)
    *reason = check_operation (&operation, &effects, is_always_executed);
  return *reason ? nullptr
                 : create_proof (SPECULATION_UNCONDITIONAL, &stmt, 1);
}

/* Return true if BLOCK accesses the memory of LOAD, with no later call to free
   it or store to change its type.  */

static bool
accesses_same_memory (const struct graph_block *block, ir_stmt load)
{
  bool is_accessed = false;
  for (ir_stmt stmt = ir_get_first_stmt (block->ir); stmt;
       stmt = ir_get_next_stmt (stmt))
    if (ir_accesses_same_memory (stmt, load))
      is_accessed = true;
    else if (is_accessed)
      {
        enum ir_opcode opcode = ir_describe_operation (stmt).opcode;
        is_accessed
            = opcode != IR_OP_CALL
              && (opcode != IR_OP_STORE || !ir_may_retype (stmt, load));
      }
  return is_accessed;
}

static bool
is_accessed_on_every_path (const struct region *region, ir_stmt load)
{
  bool is_reached_without_access[MAX_REGION_SIZE] = { true };
  for (const struct graph_block *block = region->branch; block < region->end;
       block++)
    if (is_reached_without_access[block - region->branch]
        && !accesses_same_memory (block, load))
      for (unsigned i = 0; i < block->succ_count; i++)
        {
          const struct graph_block *dest = block->succs[i].dest;
          if (!is_in_region (region, dest))
            return false;
          is_reached_without_access[dest - region->branch] = true;
        }
  return true;
}

/* Return true if LOAD reads a declared object and is harmless anywhere.  */

static bool
is_harmless_load (const struct function_context *context, ir_stmt load)
{
  struct ir_effects effects = ir_describe_effects (load);
  if (!effects.loads_declared_object || effects.may_trap
      || context->properties.checks_memory
      || may_load_change_bits (
          ir_get_type (ir_describe_operation (load).result)))
    return false;
  /* A new load may race, which is harmless only while GCC does not reuse the
     value after a call.  */
  return !ir_reads_tracked_static (load) || !has_calls (context);
}

const struct speculation_proof *
prove_load_safe (const struct function_context *context,
                 const struct region *region, ir_stmt load,
                 enum reason_code *reason)
{
  *reason = check_stmt_movable (context, load);
  if (!*reason && !is_harmless_load (context, load)
      && !is_accessed_on_every_path (region, load))
    *reason = REASON_UNSAFE_LOAD;
  return *reason ? nullptr
                 : create_proof (SPECULATION_UNCONDITIONAL, &load, 1);
}

const struct speculation_proof *
prove_mask_safe (const struct function_context *context, ir_stmt access)
{
  if (context->properties.checks_memory || check_stmt_movable (context, access)
      || !ir_are_accesses_mergeable (access, access))
    return nullptr;
  /* GCC would not warn about the masked load.  */
  if (ir_reads_uninitialized_local (access))
    return nullptr;
  int64_t size = ir_get_addressable_size (access);
  return size > 0 && size <= IR_DUMMY_BYTES
                 && ir_has_conditional_move (ir_get_index_type ())
             ? create_proof (SPECULATION_MASKED, &access, 1)
             : nullptr;
}

const struct speculation_proof *
prove_neutral_operands_safe (const struct function_context *context,
                             const struct region *region, ir_stmt stmt)
{
  struct float_mask mask;
  if (check_stmt_movable (context, stmt)
      || !find_float_mask (stmt, ir_get_final_stmt (region->branch->ir),
                           &mask))
    return nullptr;
  struct speculation_proof *proof
      = create_proof (SPECULATION_NEUTRALIZED, &stmt, 1);
  proof->proven.mask = mask;
  return proof;
}

bool
is_mergeable_operation (ir_stmt stmt)
{
  struct ir_operation operation = ir_describe_operation (stmt);
  struct ir_effects effects = ir_describe_effects (stmt);
  if (effects.is_copy
      || (operation.opcode != IR_OP_FLOAT && operation.opcode != IR_OP_DIVIDE
          && !effects.is_float_to_integer))
    return false;
  /* A select could round an x87 operand.  */
  for (unsigned i = 0; i < operation.operand_count; i++)
    if (!ir_is_scalar_type (ir_get_type (operation.operands[i]))
        || may_load_change_bits (ir_get_type (operation.operands[i])))
      return false;
  return !may_load_change_bits (ir_get_type (operation.result));
}

struct ir_access_operands
get_mergeable_operands (ir_stmt stmt)
{
  struct ir_operation operation = ir_describe_operation (stmt);
  if (operation.opcode >= IR_OP_LOAD)
    return ir_describe_access (stmt);
  struct ir_access_operands operands = {};
  memcpy (operands.parts, operation.operands, sizeof operation.operands);
  if (ir_get_float_addend (stmt))
    operands.parts[1] = ir_get_float_addend (stmt);
  return operands;
}

/* Return true if A and B differ only in their mergeable operands.  */

static bool
have_same_form (ir_stmt a, ir_stmt b)
{
  struct ir_operation first = ir_describe_operation (a);
  struct ir_operation second = ir_describe_operation (b);
  if (first.opcode != second.opcode)
    return false;
  if (first.opcode >= IR_OP_LOAD)
    return ir_are_accesses_mergeable (a, b);
  bool is_addition = ir_get_float_addend (a);
  return is_mergeable_operation (b)
         && is_addition == (ir_get_float_addend (b) != nullptr)
         && (is_addition || ir_is_same_operator (a, b))
         && ir_is_same_type (ir_get_type (first.operands[0]),
                             ir_get_type (second.operands[0]));
}

const struct speculation_proof *
prove_merge_safe (const ir_stmt *stmts, unsigned count,
                  enum reason_code *reason)
{
  struct ir_access_operands first = get_mergeable_operands (stmts[0]);
  for (unsigned i = 0; i < count; i++)
    {
      if (!have_same_form (stmts[0], stmts[i]))
        return nullptr;
      struct ir_access_operands other = get_mergeable_operands (stmts[i]);
      for (unsigned j = 0; j < IR_ACCESS_OPERAND_COUNT; j++)
        {
          if (!other.parts[j]
              || ir_are_equal_values (first.parts[j], other.parts[j]))
            continue;
          if (!ir_has_conditional_move (ir_get_type (other.parts[j])))
            *reason = REASON_NO_CONDITIONAL_MOVE;
          else if (is_float_sum (stmts[0])
                   && (may_be_fused (first.parts[j])
                       || may_be_fused (other.parts[j])))
            *reason = REASON_FUSED_PRODUCT;
          else
            continue;
          return nullptr;
        }
    }
  return create_proof (SPECULATION_MERGED, stmts, count);
}
