/* Estimating how soon a loop ends, and how often it reaches a barrier.  Each
   time, it leaves its copy and repeats the tests before it.  GCC's guesses do
   not tell a test for a full buffer from any other, so this looks at the
   counters that the exits compare.  */

#include "loop-promotion/exits.h"
#include "analysis/counters.h"
#include "ir/query/integer.h"
#include "ir/query/loop.h"
#include "ir/query/value.h"
#include <limits.h>

/* The share of the iterations that may take a side exit.  */
constexpr double MAX_SIDE_EXIT_FREQUENCY = 0.05;
constexpr int64_t MIN_ITERATION_BOUND = 8;
constexpr int64_t MAX_BIT_COUNT = 64;
/* A counter with a constant limit must take so many steps to reach it, or
   count one by one, or be as wide as a size.  Otherwise it may count the bits
   in a register.  */
constexpr int64_t MIN_STEPS_TO_LIMIT = 32;
constexpr int64_t MIN_SIZE_BITS = 64;

/* Return the sign of the steps of COUNTER if it is a counter for which LIMIT
   may be a capacity; else 0.  */

static int
get_counter_direction (const struct member_table *table, ir_value counter,
                       ir_value limit)
{
  struct counter_use use = find_counter_use (table, counter);
  if (!use.member)
    return 0;
  struct counter_steps steps = find_counter_steps (table, use.member);
  int64_t step = use.factor * get_counter_step (table, use.member), constant;
  /* The depth of a stack grows to a capacity that is a member too.  */
  if (steps.min && steps.max && find_loaded_member (table, limit))
    step = use.factor * steps.max;
  if (steps.is_variable
      && ir_describe_type (ir_get_type (counter)).bits < MIN_SIZE_BITS
      && ir_get_integer_value (limit, &constant) && constant > 0
      && constant <= MAX_BIT_COUNT)
    return 0;
  if (step > 1 && ir_describe_type (ir_get_type (counter)).bits < MIN_SIZE_BITS
      && ir_get_integer_value (limit, &constant)
      && constant < MIN_STEPS_TO_LIMIT * step)
    return 0;
  return (step > 0) - (step < 0);
}

/* Return true if the side EXIT is taken when a counter has reached a limit, as
   when a buffer is full.  */

static bool
is_capacity_exit (const struct member_table *table,
                  const struct region_exit *exit)
{
  struct ir_comparison test;
  if (ir_has_profile () || !ir_get_edge_comparison (exit->edge->ir, &test)
      || test.relation == IR_NOT_EQUAL)
    return false;
  int left = get_counter_direction (table, test.left, test.right);
  int right = get_counter_direction (table, test.right, test.left);
  return test.relation == IR_EQUAL ? left != right : left < right;
}

/* Return true if COUNTER moves by several bits at a time, and LIMIT is a
   number of bits in a register.  */

static bool
is_bit_count_test (const struct member_table *table, ir_value counter,
                   ir_value limit)
{
  struct counter_use use = find_counter_use (table, counter);
  int64_t constant;
  return use.member && llabs (get_counter_step (table, use.member)) >= CHAR_BIT
         && ir_describe_type (use.member->accesses.at[0]->ref.type).kind
                == IR_INTEGER
         && ir_get_integer_value (limit, &constant) && constant >= 0
         && constant <= MAX_BIT_COUNT;
}

bool
has_few_iterations (const struct member_table *table)
{
  int64_t bound = ir_get_iteration_bound (table->region->header->ir);
  if (bound >= 0 && bound + 1 < MIN_ITERATION_BOUND)
    return true;
  FOR_EACH (const struct region_exit, exit, table->region->exits)
    {
      struct ir_comparison test;
      if (!exit->is_side_exit && ir_get_edge_comparison (exit->edge->ir, &test)
          && (is_bit_count_test (table, test.left, test.right)
              || is_bit_count_test (table, test.right, test.left)))
        return true;
    }
  return false;
}

/* Return a barrier that EXIT leads to, or null if it is not close.  */

static ir_stmt
find_next_barrier (const struct loop_region *region,
                   const struct region_exit *exit)
{
  const struct graph_block *node = exit->edge->dest;
  for (size_t i = 0; i < MAX_REGION_BLOCKS; i++)
    {
      ir_stmt barrier = find_barrier (node->ir);
      if (barrier)
        return barrier;
      unsigned next = 0;
      while (!loop_contains (region->header, node->succs[next].dest))
        next++;
      node = node->succs[next].dest;
    }
  return nullptr;
}

struct rejection
check_side_exits (const struct member_table *table)
{
  const struct loop_region *region = table->region;
  double frequency = 0;
  FOR_EACH (const struct region_exit, exit, region->exits)
    {
      if (!exit->is_side_exit)
        continue;
      double probability = ir_get_edge_probability (exit->edge->ir);
      if (!is_capacity_exit (table, exit))
        frequency
            += exit->source->frequency * (probability < 0 ? 1 : probability);
      if (frequency > MAX_SIDE_EXIT_FREQUENCY)
        return (struct rejection){ REASON_FREQUENT_BARRIER,
                                   find_next_barrier (region, exit) };
    }
  return (struct rejection){};
}
