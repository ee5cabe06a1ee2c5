/* Planning overlap tests.  Accesses at a constant distance share one:

     p[n] = a;                       if (p + n + [0, 1] overlaps) goto
   original; p[n + 1] = b;                   p[n] = a; p[n + 1] = b;  */

#include "legality/overlap-tests.h"
#include "support/host.h"

/* A wider test would often fail for a neighbor of the object.  */
constexpr int64_t MAX_RANGE_BYTES = 2048;
constexpr int64_t MAX_INNER_RANGE_BYTES = 64;

/* If a test before the loop can cover ACCESS, store its address range in TEST
   and return true.  */

static bool
describe_hoisted_test (const struct overlap_context *context,
                       const struct region_access *access,
                       struct overlap_test *test)
{
  test->base = extract_range (
      get_address_form (context->evolution, &access->ref), &test->range);
  test->range.max += access->ref.size / 8 - 1;
  return get_form_step (test->base, &test->step)
         && test->range.max - test->range.min < MAX_RANGE_BYTES
         && (context->has_trip_bound || is_invariant_form (test->base));
}

bool
is_testable_before_loop (const struct overlap_context *context,
                         const struct region_access *access)
{
  return describe_hoisted_test (context, access, &(struct overlap_test){});
}

/* Widen EARLIER to cover TEST too and return true, if that is possible.  */

static bool
merge_tests (struct overlap_test *earlier, const struct overlap_test *test)
{
  if (earlier->object != test->object || !earlier->access != !test->access
      || !have_same_terms (earlier->base, test->base)
      || (test->access
          && (earlier->access->index > test->access->index
              || !dominates (earlier->access->block->node,
                             test->access->block->node))))
    return false;
  int64_t distance = test->base->constant - earlier->base->constant;
  struct interval range = join_intervals (
      earlier->range, (struct interval){ test->range.min + distance,
                                         test->range.max + distance });
  if (range.max - range.min
      >= (test->access ? MAX_INNER_RANGE_BYTES : MAX_RANGE_BYTES))
    return false;
  earlier->range = range;
  earlier->members |= test->members;
  return true;
}

static void
add_test (struct overlap_tests *tests, const struct overlap_test *test)
{
  FOR_EACH (struct overlap_test, earlier, *tests)
    if (merge_tests (earlier, test))
      return;
  struct overlap_test *copy = POOL_NEW (struct overlap_test, 1);
  *copy = *test;
  APPEND (*tests, copy);
}

void
add_overlap_tests (const struct overlap_context *context,
                   const struct region_access *access, member_set members,
                   struct overlap_tests *tests)
{
  members &= context->table->targets[access->index].aliased;
  if (!members)
    return;
  struct overlap_test test = {};
  if (!describe_hoisted_test (context, access, &test))
    {
      ASSERT (!access->ref.is_bit_field);
      test = (struct overlap_test){ .base = get_address_form (
                                        context->evolution, &access->ref),
                                    .range = { 0, access->ref.size / 8 - 1 },
                                    .access = access };
    }
  FOR_EACH (const struct member_object, object, context->table->objects)
    if (members & object->members)
      {
        test.object = object;
        test.members = members & object->members;
        add_test (tests, &test);
      }
}

struct interval
get_member_range (const struct member_table *table, member_set members)
{
  struct interval range = { INT64_MAX, INT64_MIN };
  FOR_EACH_MEMBER (member, table, members)
  range = join_intervals (
      range, (struct interval){ member->begin / 8, member->end / 8 - 1 });
  return range;
}
