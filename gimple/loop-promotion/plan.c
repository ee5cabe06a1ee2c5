/* Choosing the members to promote.  The plan starts with all that may be
   loaded, and drops those whose tests are impossible or cost more than they
   save.  Addresses depend on members, so the tests are then planned again.  */

#include "loop-promotion/plan.h"
#include "ir/query/loop.h"
#include "ir/query/value.h"
#include "legality/secret-members.h"
#include "loop-promotion/cost.h"
#include "loop-promotion/exits.h"
#include "loop-promotion/remarks.h"

/* An exit that is taken less often does not shorten the loop.  */
constexpr double MAX_RARE_EXIT_PROBABILITY = 0.01;

/* Return those of MEMBERS whose loads a register saves.  */

static member_set
get_reloaded_members (const struct member_table *table, member_set members)
{
  FOR_EACH_MEMBER (member, table, members)
  if (estimate_load_saving (table, member) <= 0)
    members &= ~get_member_bit (member);
  return members;
}

/* Return true if the loop of HEADER, within PLAN's region, modifies one of the
   promoted members.  */

static bool
modifies_promoted_member (const struct promotion_plan *plan,
                          const struct graph_block *header)
{
  FOR_EACH_MEMBER (member, plan->table, plan->promoted)
  FOR_EACH (const struct region_access, access, member->accesses)
    if (access->kind == ACCESS_STORE
        && loop_contains (header, access->block->node))
      return true;
  return false;
}

/* Return true if BOUND is likely to be the trip count of PLAN's region.  A
   much larger one would make the tests fail for no reason.  */

static bool
is_tight_bound (const struct promotion_plan *plan,
                const struct trip_bound *bound)
{
  FOR_EACH (const struct region_exit, exit, plan->region->exits)
    if (exit != bound->exit && !exit->is_side_exit
        && ir_get_edge_probability (exit->edge->ir)
               > MAX_RARE_EXIT_PROBABILITY)
      return false;
  return true;
}

/* Return true if PLAN can have a test for ACCESS.  One in the loop would keep
   GCC from vectorizing it, unless a member does so already.  */

static bool
is_test_acceptable (const struct promotion_plan *plan,
                    const struct overlap_context *overlap,
                    const struct region_access *access)
{
  return is_testable_before_loop (overlap, access)
         || (!access->ref.is_bit_field && !plan->region->is_straight
             && modifies_promoted_member (plan, access->block->node->loop));
}

/* Add the tests for the stores of PLAN's region, and return 0; or return the
   members that a store with no acceptable test may alias.  */

static member_set
plan_store_tests (struct promotion_plan *plan,
                  const struct overlap_context *overlap)
{
  FOR_EACH (const struct region_access, access, plan->region->accesses)
    {
      member_set aliased
          = plan->table->targets[access->index].aliased & plan->promoted;
      if (access->kind != ACCESS_STORE || !aliased)
        continue;
      if (!is_test_acceptable (plan, overlap, access))
        return aliased;
      add_overlap_tests (overlap, access, plan->promoted, &plan->tests);
    }
  return 0;
}

/* Return the deferred members of PLAN that ACCESS may read from memory.  The
   tests of the stores already cover a load of a promoted member.  */

static member_set
get_exposed_members (const struct promotion_plan *plan,
                     const struct region_access *access)
{
  const struct access_target *target = &plan->table->targets[access->index];
  return access->kind != ACCESS_LOAD
                 || (target->member
                     && plan->promoted & get_member_bit (target->member))
             ? 0
             : target->aliased & plan->deferred;
}

/* Stop deferring the members of PLAN for which the tests of the loads are
   impossible or too slow.  A minimum trip count pays for any test before the
   loop.  Without one, there is one test at most, and only in a loop that
   stores more than it computes.  */

static void
limit_deferred_members (struct promotion_plan *plan,
                        const struct overlap_context *overlap)
{
  member_set tested = 0;
  size_t test_count = 0;
  FOR_EACH (const struct region_access, access, plan->region->accesses)
    {
      member_set exposed = get_exposed_members (plan, access);
      if (!exposed)
        continue;
      if (overlap->has_trip_bound
              ? !is_testable_before_loop (overlap, access)
              : !is_test_acceptable (plan, overlap, access))
        plan->deferred &= ~exposed;
      else if (!overlap->has_trip_bound)
        {
          tested |= exposed;
          test_count++;
        }
    }
  if (test_count > 1 || !is_bound_by_stores (plan->region))
    plan->deferred &= ~tested;
}

/* Choose the members whose stores PLAN defers, and add the tests for the loads
   that may alias them.  */

static void
plan_deferred_stores (struct promotion_plan *plan,
                      const struct overlap_context *overlap)
{
  plan->write_backs = analyze_write_backs (plan->table, &plan->tests);
  plan->deferred = plan->promoted & plan->write_backs.deferrable;
  FOR_EACH_MEMBER (member, plan->table, plan->deferred)
  if (estimate_store_saving (plan, member) <= 0)
    plan->deferred &= ~get_member_bit (member);
  limit_deferred_members (plan, overlap);
  FOR_EACH (const struct region_access, access, plan->region->accesses)
    add_overlap_tests (overlap, access, get_exposed_members (plan, access),
                       &plan->tests);
  /* Those tests may be exits too.  */
  plan->write_backs = analyze_write_backs (plan->table, &plan->tests);
  plan->deferred &= plan->write_backs.deferrable;
}

/* Plan the tests for the promoted members of PLAN, with the trip BOUND if that
   is not null.  Return 0, or the members that have no acceptable test.  */

static member_set
plan_tests_with_bound (struct promotion_plan *plan,
                       struct evolution *evolution,
                       const struct trip_bound *bound)
{
  struct overlap_context overlap
      = { plan->table, evolution, bound || plan->region->is_straight };
  plan->tests = (struct overlap_tests){};
  plan->trip_bound = nullptr;
  member_set untestable = plan_store_tests (plan, &overlap);
  if (untestable)
    return untestable;
  plan_deferred_stores (plan, &overlap);
  plan->trip_bound = plan->tests.count ? bound : nullptr;
  return 0;
}

/* The same, with a trip bound if that lets all tests precede the original
   loop. Within it, they would slow down its short runs.  */

static member_set
plan_tests (const struct function_context *context,
            struct promotion_plan *plan)
{
  struct evolution *evolution = plan->evolution
      = compute_evolution (context, plan->table, plan->promoted);
  const struct trip_bound *bound
      = plan->region->is_straight ? nullptr
                                  : find_trip_bound (plan->region, evolution);
  if (bound
      && (is_tight_bound (plan, bound)
          || !(plan->promoted & plan->table->modified)))
    {
      member_set untestable = plan_tests_with_bound (plan, evolution, bound);
      if (untestable || !has_side_exits (plan))
        return untestable;
    }
  return plan_tests_with_bound (plan, evolution, nullptr);
}

/* Return MEMBERS and those that are addressed through them.  */

static member_set
add_dependents (const struct member_table *table, member_set members)
{
  return members | get_dependent_members (table, members);
}

/* Return the promoted members of an object whose tests cost more than PLAN
   saves on it, or 0.  */

static member_set
find_unprofitable_object (const struct promotion_plan *plan)
{
  member_set worst = 0;
  double least_saving = 0;
  FOR_EACH (const struct member_object, object, plan->table->objects)
    {
      member_set members = object->members & plan->promoted;
      double saving
          = estimate_net_saving (plan, add_dependents (plan->table, members));
      if (saving < least_saving)
        {
          least_saving = saving;
          worst = members;
        }
    }
  return worst;
}

static void
drop_members (struct promotion_plan *plan, member_set members)
{
  plan->promoted &= ~add_dependents (plan->table, members);
}

/* Drop those of MEMBERS, which use one class of registers, that save least,
   until the others fit.  */

static void
limit_register_pressure (struct promotion_plan *plan, member_set members)
{
  int limit = get_member_limit (plan->region);
  while (__builtin_popcountg (plan->promoted & members) > limit)
    {
      member_set worst = 0;
      double least_saving = 0;
      FOR_EACH_MEMBER (member, plan->table, plan->promoted & members)
      {
        member_set bit = get_member_bit (member);
        double saving
            = estimate_net_saving (plan, add_dependents (plan->table, bit));
        if (!worst || saving < least_saving)
          {
            least_saving = saving;
            worst = bit;
          }
      }
      drop_members (plan, worst);
    }
}

/* Choose the members and tests of PLAN, or return why there are none.  */

static enum reason_code
select_members (const struct function_context *context,
                struct promotion_plan *plan, member_set reloaded)
{
  const struct member_table *table = plan->table;
  plan->loads = find_safe_member_loads (table, reloaded);
  plan->promoted = remove_unaddressable_members (
      table, table->candidates
                 & (plan->loads.accessible
                    | (plan->loads.accessible_in_page & reloaded)));
  if (!(plan->promoted & reloaded))
    return REASON_CONDITIONAL_OBJECT;
  drop_members (plan, find_secret_members (table, plan->promoted));
  if (!(plan->promoted & reloaded))
    return REASON_POSSIBLE_SECRET;

  limit_register_pressure (plan, get_float_members (table));
  limit_register_pressure (plan, ~get_float_members (table));
  enum reason_code reason = REASON_PROMOTION_UNPROFITABLE;
  while (plan->promoted & reloaded)
    {
      member_set dropped = plan_tests (context, plan);
      reason
          = dropped ? REASON_UNTESTABLE_STORE : REASON_PROMOTION_UNPROFITABLE;
      if (!dropped)
        dropped = find_unprofitable_object (plan);
      if (!dropped)
        {
          if (is_promotion_profitable (plan))
            return REASON_NONE;
          dump_unprofitable_plan (plan);
          break;
        }
      drop_members (plan, dropped);
    }
  return reason;
}

static struct promotion_plan *
create_plan (const struct loop_region *region)
{
  struct promotion_plan *plan = POOL_NEW (struct promotion_plan, 1);
  plan->region = region;
  plan->table = find_members (region);
  return plan;
}

struct promotion_plan *
plan_straight_promotion (const struct function_context *context,
                         const struct loop_region *region)
{
  struct promotion_plan *plan = create_plan (region);
  member_set reloaded
      = get_reloaded_members (plan->table, plan->table->candidates);
  return reloaded && !select_members (context, plan, reloaded) ? plan
                                                               : nullptr;
}

struct promotion_plan *
plan_promotion (const struct function_context *context,
                struct graph_block *header, struct rejection *rejection)
{
  const struct loop_region *region = find_loop_region (header, rejection);
  if (!region)
    return nullptr;
  struct promotion_plan *plan = create_plan (region);
  member_set reloaded
      = get_reloaded_members (plan->table, plan->table->candidates);
  if (!reloaded)
    rejection->code = REASON_NO_RELOADED_MEMBER;
  else if (has_few_iterations (plan->table))
    rejection->code = REASON_FEW_ITERATIONS;
  else
    *rejection = check_side_exits (plan->table);
  if (!rejection->code)
    rejection->code = select_members (context, plan, reloaded);
  return rejection->code ? nullptr : plan;
}
