/* The run-time tests that other accesses miss the members in registers.  */

#ifndef SROAGSA_LEGALITY_OVERLAP_TESTS_H
#define SROAGSA_LEGALITY_OVERLAP_TESTS_H

#include "analysis/evolution.h"

/* Whether the bytes from BASE + RANGE.MIN to BASE + RANGE.MAX overlap the
   bytes from the first to the last of MEMBERS, which belong to OBJECT.  */
struct overlap_test
{
  const struct member_object *object;
  member_set members;
  const struct linear_form *base; /* May be null if ACCESS is set.  */
  struct interval range;
  /* If not null, the test is in the loop, just before this access, and BASE is
     its address.  Otherwise it is before the loop, and also covers the STEP
     that each iteration adds to BASE.  */
  const struct region_access *access;
  struct interval step;
};

struct overlap_tests
{
  struct overlap_test **at;
  size_t count;
};

struct overlap_context
{
  const struct member_table *table;
  struct evolution *evolution;
  bool has_trip_bound;
};

/* Return true if a test before the loop can cover ACCESS.  */
bool is_testable_before_loop (const struct overlap_context *context,
                              const struct region_access *access);

/* Add to TESTS, or widen them, so that they cover ACCESS for those of MEMBERS
   that it may alias.  ACCESS is not to a bit-field.  */
void add_overlap_tests (const struct overlap_context *context,
                        const struct region_access *access, member_set members,
                        struct overlap_tests *tests);

/* Return the bytes from the first to the last of MEMBERS.  */
struct interval get_member_range (const struct member_table *table,
                                  member_set members);

#endif
