/* Recognizing counters by the definitions of the values that are stored.  */

#include "analysis/counters.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"
#include <sys/param.h>

constexpr int MAX_COUNTER_DEPTH = 8;

static struct counter_use
trace_value (const struct member_table *table, ir_value value, int depth)
{
  ir_stmt definition = ir_get_definition (value);
  if (!definition || depth > MAX_COUNTER_DEPTH)
    return (struct counter_use){};
  struct ir_operation operation = ir_describe_operation (definition);
  struct counter_use use = {};
  int64_t addend;
  if (operation.opcode == IR_OP_LOAD)
    {
      const struct member *member = find_loaded_member (table, value);
      if (member && table->modified & get_member_bit (member))
        use = (struct counter_use){ .member = member, .factor = 1 };
    }
  else if (get_carried_value (table, value))
    use = trace_value (table, get_carried_value (table, value), depth + 1);
  else if (operation.opcode == IR_OP_MOVE)
    use = trace_value (table, operation.operands[0], depth + 1);
  else if (operation.opcode == IR_OP_ADD
           && ir_get_integer_value (operation.operands[1], &addend))
    {
      use = trace_value (table, operation.operands[0], depth + 1);
      use.offset += (int16_t)addend;
      use.is_estimate |= addend != (int16_t)addend;
    }
  else if (operation.opcode == IR_OP_SUBTRACT)
    {
      use = trace_value (table, operation.operands[0], depth + 1);
      if (!use.member)
        {
          use = trace_value (table, operation.operands[1], depth + 1);
          use.factor = -use.factor;
        }
      use.has_variable_offset = true;
    }
  use.is_estimate
      |= operation.opcode != IR_OP_LOAD && operation.opcode != IR_OP_ADD;
  return use;
}

struct counter_use
find_counter_use (const struct member_table *table, ir_value value)
{
  return trace_value (table, value, 0);
}

struct counter_steps
find_counter_steps (const struct member_table *table,
                    const struct member *member)
{
  struct counter_steps steps = {};
  FOR_EACH (const struct region_access, access, member->accesses)
    if (access->kind == ACCESS_STORE)
      {
        struct counter_use use = find_counter_use (table, access->value);
        if (use.member != member || use.factor != 1)
          return (struct counter_steps){};
        steps.min = MIN (steps.min, use.offset);
        steps.max = MAX (steps.max, use.offset);
        steps.is_variable |= use.has_variable_offset;
      }
  return steps;
}

int64_t
get_counter_step (const struct member_table *table,
                  const struct member *member)
{
  struct counter_steps steps = find_counter_steps (table, member);
  return steps.min && steps.max ? 0 : steps.min + steps.max;
}

bool
is_strict_counter (const struct member_table *table,
                   const struct member *member)
{
  FOR_EACH (const struct region_access, access, member->accesses)
    if (access->kind == ACCESS_STORE)
      {
        struct counter_use use = find_counter_use (table, access->value);
        if (use.is_estimate || !use.offset)
          return false;
      }
  return get_counter_step (table, member) != 0;
}
