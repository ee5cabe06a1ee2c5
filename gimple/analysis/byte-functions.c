/* Evaluating expressions of one byte for each of its values.

   The operators are those of range tests, bit tests and selects.  Negations,
   products and shifts of the key are left out: constant-time code builds its
   masks from them, and a secret must not become an index.  An undefined result
   is arbitrary.  */

#include "analysis/byte-functions.h"
#include "ir/query/branch.h"
#include "ir/query/integer.h"
#include "ir/query/statement.h"
#include "ir/query/value.h"

constexpr int MAX_EXPRESSION_DEPTH = 8;

int64_t
extend_bits (uint64_t bits, int64_t precision, bool is_signed)
{
  int64_t unused = 64 - precision;
  return is_signed ? (int64_t)(bits << unused) >> unused
                   : (int64_t)(bits << unused >> unused);
}

static bool
is_word_integer (ir_value value)
{
  struct ir_type_info type = ir_describe_type (ir_get_type (value));
  return type.kind == IR_INTEGER && type.precision <= 64;
}

/* Return true if STMT, whose operation is OPERATION, can be evaluated.  */

static bool
is_supported (ir_stmt stmt, const struct ir_operation *operation)
{
  for (unsigned i = 0; i < operation->operand_count; i++)
    if (!is_word_integer (operation->operands[i]))
      return false;
  if (operation->result && !is_word_integer (operation->result))
    return false;
  switch (operation->opcode)
    {
    case IR_OP_SHIFT:
      return !ir_get_name_index (operation->operands[0])
             && (ir_is_shift (stmt, IR_SHIFT_LEFT)
                 || ir_is_shift (stmt, IR_SHIFT_RIGHT));
    case IR_OP_MOVE:
    case IR_OP_ADD:
    case IR_OP_AND:
    case IR_OP_OR:
    case IR_OP_XOR:
    case IR_OP_NOT:
    case IR_OP_SELECT:
    case IR_OP_EQUALITY:
    case IR_OP_ORDER:
    case IR_OP_SWITCH:

      return !ir_describe_effects (stmt).may_trap;
    default:
      return false;
    }
}

static bool
is_possible_key (ir_value name)
{
  if (!is_word_integer (name) || ir_is_abnormal (name)
      || ir_describe_type (ir_get_type (name)).precision < 8)
    return false;
  int64_t min, max;
  ir_get_value_bounds (name, &min, &max);
  return max - min < KEY_COUNT && min >= INT8_MIN && max <= UINT8_MAX;
}

/* Return the earliest key of which all operands of STMT are functions, within
   DEPTH definitions, or null.  */

static ir_value
find_operand_key (ir_stmt stmt, int depth)
{
  struct ir_operation operation = ir_describe_operation (stmt);
  if (!is_supported (stmt, &operation))
    return nullptr;
  ir_value key = nullptr;
  for (unsigned i = 0; i < operation.operand_count; i++)
    {
      ir_value operand = operation.operands[i];
      if (!ir_get_name_index (operand))
        continue;
      ir_stmt definition = depth ? ir_get_definition (operand) : nullptr;
      ir_value operand_key
          = definition ? find_operand_key (definition, depth - 1) : nullptr;
      if (!operand_key && is_possible_key (operand))
        operand_key = operand;
      if (!operand_key || (key && key != operand_key))
        return nullptr;
      key = operand_key;
    }
  return key;
}

ir_value
find_branch_key (ir_block block)
{
  ir_stmt branch = ir_get_final_stmt (block);
  return branch && !ir_describe_operation (branch).result
             ? find_operand_key (branch, MAX_EXPRESSION_DEPTH)
             : nullptr;
}

int64_t *
define_function (struct byte_functions *functions, ir_value name)
{
  struct byte_function *function = POOL_NEW (struct byte_function, 1);
  function->value = name;
  APPEND (functions->known, function);
  return function->results;
}

/* How a statement combines its operands.  */
struct evaluator
{
  enum ir_opcode opcode;
  unsigned relation_mask;
  bool is_signed, is_left_shift;
};

static uint64_t
apply_operator (const struct evaluator *evaluator, const uint64_t *operands)
{
  uint64_t left = operands[0], right = operands[1];
  switch (evaluator->opcode)
    {
    case IR_OP_MOVE:
    case IR_OP_SWITCH:
      return left;
    case IR_OP_ADD:
      return left + right;
    case IR_OP_AND:
      return left & right;
    case IR_OP_OR:
      return left | right;
    case IR_OP_XOR:
      return left ^ right;
    case IR_OP_NOT:
      return ~left;
    case IR_OP_SELECT:
      return left ? right : operands[2];
    case IR_OP_SHIFT:
      if (evaluator->is_left_shift)
        return left << right % 64;
      return evaluator->is_signed ? (uint64_t)((int64_t)left >> right % 64)
                                  : left >> right % 64;
    default:
      bool is_less = evaluator->is_signed ? (int64_t)left < (int64_t)right
                                          : left < right;
      return (evaluator->relation_mask
              & (left == right ? IR_RELATION_EQUAL
                 : is_less     ? IR_RELATION_LESS
                               : IR_RELATION_GREATER))
             != 0;
    }
}

/* Return true if KEY converts an integer, of which OPERATION masks out all but
   the low byte.  GCC folds an extension of such a key to that form.  */

static bool
reads_only_key (const struct ir_operation *operation, ir_value key)
{
  int64_t mask;
  if (operation->opcode != IR_OP_AND || !ir_get_definition (key)
      || !ir_get_integer_value (operation->operands[1], &mask) || mask < 0
      || mask > UINT8_MAX)
    return false;
  struct ir_operation conversion
      = ir_describe_operation (ir_get_definition (key));
  return conversion.opcode == IR_OP_MOVE
         && conversion.operands[0] == operation->operands[0];
}

static const int64_t *evaluate_operand (struct byte_functions *functions,
                                        ir_value value, int depth);

static const int64_t *
evaluate_operation (struct byte_functions *functions, ir_stmt stmt, int depth)
{
  struct ir_operation operation = ir_describe_operation (stmt);
  if (!is_supported (stmt, &operation))
    return nullptr;
  const int64_t *inputs[IR_MAX_OPERANDS];
  for (unsigned i = 0; i < operation.operand_count; i++)
    {
      inputs[i] = evaluate_operand (
          functions,
          i == 0 && reads_only_key (&operation, functions->key)
              ? functions->key
              : operation.operands[i],
          depth);
      if (!inputs[i])
        return nullptr;
    }
  struct evaluator evaluator
      = { operation.opcode, ir_get_relation_mask (stmt),
          ir_is_signed_type (ir_get_type (operation.operands[0])),
          ir_is_shift (stmt, IR_SHIFT_LEFT) };
  ir_value result = operation.opcode == IR_OP_SWITCH ? operation.operands[0]
                                                     : operation.result;
  ir_datatype type = result ? ir_get_type (result) : ir_get_bool_type ();
  int64_t precision = ir_describe_type (type).precision;
  bool is_signed = ir_is_signed_type (type);
  int64_t *results = define_function (functions, operation.result);
  for (unsigned key = 0; key < KEY_COUNT; key++)
    {
      uint64_t operands[IR_MAX_OPERANDS] = {};
      for (unsigned i = 0; i < operation.operand_count; i++)
        operands[i] = inputs[i][key];
      results[key] = extend_bits (apply_operator (&evaluator, operands),
                                  precision, is_signed);
    }
  return results;
}

static const int64_t *
evaluate_operand (struct byte_functions *functions, ir_value value, int depth)
{
  FOR_EACH (const struct byte_function, function, functions->known)
    if (function->value == value)
      return function->results;
  int64_t min, max;
  if (value == functions->key)
    {
      ir_get_value_bounds (value, &min, &max);
      int64_t *results = define_function (functions, value);
      for (unsigned i = 0; i < KEY_COUNT; i++)
        results[i] = min + (uint8_t)(i - min);
      return results;
    }
  int64_t constant;
  if (is_word_integer (value) && ir_get_integer_value (value, &constant))
    {
      int64_t *results = define_function (functions, value);
      for (unsigned i = 0; i < KEY_COUNT; i++)
        results[i] = constant;
      return results;
    }
  ir_stmt definition = depth ? ir_get_definition (value) : nullptr;
  return definition ? evaluate_operation (functions, definition, depth - 1)
                    : nullptr;
}

const int64_t *
evaluate_value (struct byte_functions *functions, ir_value value)
{
  return evaluate_operand (functions, value, MAX_EXPRESSION_DEPTH);
}

const int64_t *
evaluate_stmt (struct byte_functions *functions, ir_stmt stmt)
{
  return evaluate_operation (functions, stmt, MAX_EXPRESSION_DEPTH + 1);
}
