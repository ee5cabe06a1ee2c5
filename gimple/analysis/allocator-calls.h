/* Which functions call the allocators, directly or through small callees.  */

#ifndef SROAGSA_ANALYSIS_ALLOCATOR_CALLS_H
#define SROAGSA_ANALYSIS_ALLOCATOR_CALLS_H

#include "ir/query/calls.h"

/* An allocation that runs less often than this for each call of its function
   does not repay a larger frame and a canary.  */
constexpr double MIN_ALLOCATION_FREQUENCY = 0.1;

/* Whether the body of CALLEE may be inlined into CALLER.  */
typedef bool inlining_rule (ir_function caller, ir_function callee);

struct allocator_calls
{
  double allocation_frequency; /* Of the most frequent one.  */
  bool has_release;            /* On a path that is not cold.  */
  bool has_indirect_call;
  bool has_inlinable_call;
};

/* Return the calls of FUNCTION and of the callees that are small enough to be
   inlined.  This needs their bodies, and caches its results.  */
struct allocator_calls get_allocator_calls (ir_function function,
                                            inlining_rule *can_inline);

void reset_allocator_calls (void);

#endif
