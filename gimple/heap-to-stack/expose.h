/* Inlining the calls that hide an allocation or a closure from its owner.  */

#ifndef SROAGSA_HEAP_TO_STACK_EXPOSE_H
#define SROAGSA_HEAP_TO_STACK_EXPOSE_H

#include "driver/driver.h"
#include "ir/query/calls.h"

/* The PASS_STATE of the function context.  */
struct inline_budget
{
  int64_t remaining_stmts;
  int64_t reserved_stmts; /* Of those, for goals in loops alone.  */
  /* With IS_ESTIMATE no plan is made.  BEST_WORTH is then the most calls of
     the allocator or of closures that one inlined statement would save.  */
  bool is_estimate;
  double best_worth;
};

/* A cheap test that FUNCTION may gain from the transformation.  */
bool may_have_goal (ir_function function);

/* One run inlines one level of calls.  It needs the bodies of the callees.  */
extern const struct transform expose_transform;

#endif
