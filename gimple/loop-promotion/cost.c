/* What a promotion saves and costs.  */

#include "loop-promotion/cost.h"
#include "ir/query/cfg.h"
#include "ir/query/integer.h"
#include "ir/query/region.h"
#include <sys/param.h>

/* A load that waits for the previous iteration's store.  */
constexpr double FORWARDED_LOAD_COST = 4;
constexpr double FORWARDED_FLOAT_LOAD_COST = 8;
constexpr double INNER_TEST_COST = 1.5;
/* The stores in an iteration that its other work usually hides.  */
constexpr double MAX_FREE_STORES = 2.5;
constexpr double FLAG_COST = 0.5;
constexpr double MULTIPLICATION_COST = 3;
/* A test before the loop has so many instructions, and serves so many
   iterations.  */
constexpr size_t ENTRY_TEST_SIZE = 6;
constexpr double ASSUMED_TRIP_COUNT = 16;
constexpr int64_t MIN_TRIP_COUNT = 4;
/* An inner loop may run a few iterations.  Past so many members, each costs
   this much in each, to load it and to spill a value of the outer loop.  */
constexpr int FREE_NESTED_MEMBERS = 3;
constexpr double MEMBER_ENTRY_COST = 1.2;
/* The share of an iteration's instructions that pays for a second version.  It
   rises with each statement added, as large loops hide more latency.  */
constexpr double MIN_RELATIVE_SAVING = 0.2;
constexpr double RELATIVE_SAVING_PER_STMT = 0.0005;
constexpr double MIN_SAVING = 2;
/* The statements that may be added for each instruction that is saved.  */
constexpr double MAX_GROWTH_PER_SAVING = 16;
/* Likewise for a straight region, which no loop repeats.  */
constexpr double MIN_STRAIGHT_SAVING = 12;
constexpr double MAX_STRAIGHT_GROWTH_PER_SAVING = 4;
/* A branch that may be sampled has arms of this frequency, in a loop of this
   size.  */
constexpr double MIN_ARM_FREQUENCY = 0.2;
constexpr size_t MAX_SAMPLED_STMTS = 32;
/* For addresses and temporaries.  */
constexpr int RESERVED_REGISTERS = 5;

static double
get_access_frequency (const struct member *member,
                      enum region_access_kind kind)
{
  double frequency = 0;
  FOR_EACH (const struct region_access, access, member->accesses)
    frequency += access->kind == kind ? access->block->frequency : 0;
  return frequency;
}

double
estimate_load_saving (const struct member_table *table,
                      const struct member *member)
{
  /* GCC itself needs only one load after each store that may alias.  */
  member_set bit = get_member_bit (member);
  double reload_frequency = 0;
  FOR_EACH (const struct region_access, access, table->region->accesses)
    {
      const struct access_target *target = &table->targets[access->index];
      if (access->kind == ACCESS_STORE
          && (target->aliased | target->redirected) & bit)
        reload_frequency += access->block->frequency;
    }
  /* It also reloads a modified member if the loop has a barrier.  */
  FOR_EACH (const struct region_exit, exit, table->region->exits)
    if (exit->is_side_exit && table->modified & bit && reload_frequency < 1)
      reload_frequency = 1;

  double frequency = get_access_frequency (member, ACCESS_LOAD);
  if (reload_frequency < frequency)
    frequency = reload_frequency;
  /* The first load remains.  */
  if (table->region->is_straight)
    frequency = frequency > 1 ? frequency - 1 : 0;
  double store_frequency = get_access_frequency (member, ACCESS_STORE);
  return frequency
         + ((get_float_members (table) & bit ? FORWARDED_FLOAT_LOAD_COST
                                             : FORWARDED_LOAD_COST)
            - 1)
               * (store_frequency < frequency ? store_frequency : frequency);
}

double
estimate_store_saving (const struct promotion_plan *plan,
                       const struct member *member)
{
  return get_access_frequency (member, ACCESS_STORE)
         - plan->region->is_straight
         - (plan->write_backs.flagged & get_member_bit (member) ? FLAG_COST
                                                                : 0);
}

bool
is_bound_by_stores (const struct loop_region *region)
{
  double frequency = 0;
  FOR_EACH (const struct region_access, access, region->accesses)
    frequency += access->kind == ACCESS_STORE ? access->block->frequency : 0;
  return frequency > MAX_FREE_STORES;
}

double
estimate_net_saving (const struct promotion_plan *plan, member_set members)
{
  double saving = 0;
  FOR_EACH_MEMBER (member, plan->table, members & plan->promoted)
  {
    double load_saving = estimate_load_saving (plan->table, member);
    saving += load_saving;
    /* Without a reload, GCC moves the stores out of the loop too.  */
    if (load_saving > 0 && plan->deferred & get_member_bit (member))
      saving += estimate_store_saving (plan, member);
  }
  double trip_count = plan->region->is_straight ? 1 : ASSUMED_TRIP_COUNT;
  /* The test of a load is planned only where it replaces a slower store.  */
  FOR_EACH (const struct overlap_test, test, plan->tests)
    if (test->members & members
        && (!test->access || test->access->kind == ACCESS_STORE))
      saving -= test->access ? INNER_TEST_COST * test->access->block->frequency
                             : ENTRY_TEST_SIZE / trip_count;
  return saving;
}

int
get_member_limit (const struct loop_region *region)
{
  int limit = ir_get_integer_register_count () - RESERVED_REGISTERS;
  for (ir_stmt stmt = ir_get_first_stmt (region->header->ir);
       stmt && ir_is_phi (stmt); stmt = ir_get_next_stmt (stmt))
    limit--;
  return limit > 0 ? limit : 0;
}

size_t
estimate_growth (const struct promotion_plan *plan)
{
  size_t exit_count = plan->region->exits.count;
  FOR_EACH (const struct overlap_test, test, plan->tests)
    exit_count += test->access != nullptr;
  return plan->region->stmt_count + ENTRY_TEST_SIZE * plan->tests.count
         + exit_count * (size_t)__builtin_popcountg (plan->deferred);
}

double
estimate_iteration_cost (const struct loop_region *region)
{
  double cost = 0;
  FOR_EACH (const struct region_block, block, region->blocks)
    {
      for (ir_stmt stmt = ir_get_first_stmt (block->node->ir); stmt;
           stmt = ir_get_next_stmt (stmt))
        if (ir_describe_operation (stmt).opcode > IR_OP_MOVE)
          cost += block->frequency;
      /* GCC later removes a branch to __builtin_unreachable.  */
      for (unsigned i = 0; i < block->node->succ_count; i++)
        if (ir_is_unreachable_block (block->node->succs[i].dest->ir))
          cost -= block->frequency;
    }
  return cost;
}

/* Return the cost of the arithmetic on members that PLAN makes invariant.  */

static double
estimate_hoisted_cost (const struct promotion_plan *plan)
{
  double cost = 0;
  FOR_EACH (const struct region_block, block, plan->region->blocks)
    for (ir_stmt stmt = ir_get_first_stmt (block->node->ir); stmt;
         stmt = ir_get_next_stmt (stmt))
      {
        struct ir_operation operation = ir_describe_operation (stmt);
        if (operation.opcode <= IR_OP_MOVE
            || operation.opcode > IR_OP_MULTIPLY)
          continue;
        const struct linear_form *form
            = get_value_form (plan->evolution, operation.result);
        if (is_invariant_form (form) && may_depend_on_member (form))
          cost += block->frequency
                  * (operation.opcode == IR_OP_MULTIPLY ? MULTIPLICATION_COST
                                                        : 1);
      }
  return cost;
}

/* Return true if PLAN keeps in a register a cursor that a branch of a small
   loop advances.  The branch can then be sampled.  */

static bool
frees_conditional_cursor (const struct promotion_plan *plan)
{
  bool has_cursor = false;
  FOR_EACH_MEMBER (member, plan->table, plan->promoted)
  {
    double frequency = get_access_frequency (member, ACCESS_STORE);
    has_cursor |= frequency > MIN_ARM_FREQUENCY
                  && frequency < 1 - MIN_ARM_FREQUENCY
                  && get_access_frequency (member, ACCESS_LOAD) >= frequency;
  }
  return has_cursor && !plan->region->is_straight
         && plan->region->stmt_count <= MAX_SAMPLED_STMTS;
}

/* Return what entering the copy of PLAN costs in each iteration, if its loop
   is nested and no trip bound keeps short runs from paying that.  */

static double
estimate_entry_cost (const struct promotion_plan *plan)
{
  if (plan->region->is_straight || !plan->region->header->outer_loop
      || plan->trip_bound || !plan->tests.count)
    return 0;
  return MEMBER_ENTRY_COST
         * MAX (__builtin_popcountg (plan->promoted) - FREE_NESTED_MEMBERS, 0);
}

static double
estimate_total_saving (const struct promotion_plan *plan)
{
  /* A trip bound that depends on a member makes the loop countable.  */
  return estimate_net_saving (plan, plan->promoted)
         - estimate_entry_cost (plan)
         + (plan->trip_bound ? estimate_hoisted_cost (plan) : 0)
         + (plan->trip_bound && may_depend_on_member (plan->trip_bound->limit)
                ? MIN_SAVING
                : 0)
         + (frees_conditional_cursor (plan) ? MIN_SAVING : 0);
}

int64_t
get_min_trip_count (const struct promotion_plan *plan)
{
  /* Twice the break-even point, as both costs are estimates.  */
  int64_t count = (int64_t)(2.0 * (double)(ENTRY_TEST_SIZE * plan->tests.count)
                            / estimate_total_saving (plan));
  return count > MIN_TRIP_COUNT ? count : MIN_TRIP_COUNT;
}

bool
is_promotion_profitable (const struct promotion_plan *plan)
{
  double saving = estimate_total_saving (plan);
  double growth = (double)estimate_growth (plan);
  if (plan->region->is_straight)
    return saving >= MIN_STRAIGHT_SAVING
           && growth <= MAX_STRAIGHT_GROWTH_PER_SAVING * saving;
  return saving >= MIN_SAVING && growth <= MAX_GROWTH_PER_SAVING * saving
         && saving >= (MIN_RELATIVE_SAVING + RELATIVE_SAVING_PER_STMT * growth)
                          * estimate_iteration_cost (plan->region);
}
