/* The cost of single operations.  */

#include "cost/operation.h"
#include "ir/query/value.h"

bool
is_address_scaling (const struct ir_operation *operation)
{
  int64_t factor;
  return operation->opcode == IR_OP_MULTIPLY && operation->operands[1]
         && ir_get_integer_value (operation->operands[1], &factor)
         && factor > 0 && (factor & (factor - 1)) == 0;
}

static bool
has_constant_divisor (const struct ir_operation *operation)
{
  int64_t divisor;
  return ir_get_integer_value (operation->operands[1], &divisor);
}

static bool
is_free (const struct ir_operation *operation)
{
  return operation->opcode <= IR_OP_MOVE || is_address_scaling (operation)
         || (operation->opcode == IR_OP_ADD && operation->operands[1]
             && ir_get_name_index (operation->operands[1])
             && ir_describe_type (ir_get_type (operation->operands[0])).kind
                    == IR_POINTER);
}

int
estimate_latency (const struct ir_operation *operation)
{
  if (is_free (operation))
    return 0;
  switch (operation->opcode)
    {
    case IR_OP_EXTREMUM:
      return 2;
    case IR_OP_MULTIPLY:
    case IR_OP_FLOAT:
      return 3;
    case IR_OP_LOAD:
      return 4;
    case IR_OP_DIVIDE:
      return has_constant_divisor (operation) ? 3 : 14;
    case IR_OP_CALL:
      return 10;
    default:
      return 1;
    }
}

int
estimate_instruction_count (const struct ir_operation *operation)
{
  if (is_free (operation))
    return 0;
  switch (operation->opcode)
    {
    case IR_OP_EXTREMUM:
      return 2;
    case IR_OP_DIVIDE:
      return 4;
    case IR_OP_CALL:
      return 10;
    default:
      return 1;
    }
}
