/* Only the first of these loop nests is flattened.  */

#include "support/check.h"

void report (int);

#define FILTER(name, outer_test, search_test, predicate, statement)           \
  KERNEL long name (const int *p, const int *end, const int *other, int key)  \
  {                                                                           \
    long sum = 0;                                                             \
    while (outer_test)                                                        \
      {                                                                       \
        statement;                                                            \
        for (p++; search_test && !(predicate);)                               \
          p++;                                                                \
      }                                                                       \
    return sum;                                                               \
  }

FILTER (flatten, p != end, p != end, *p > key, sum += *p)
FILTER (keep_other_limit, p != end, p != other, *p > key, sum += *p)
FILTER (keep_other_relation, p <= end, p<end, *p> key, sum += *p)
FILTER (keep_moving_limit, p < end, p<end, *p> key, end -= *p & 1)
FILTER (keep_call, p != end, p != end, *p > key, report (*p))
FILTER (keep_exit, p != end, p != end, *p > key, if ((sum += *p) > 9) break)
FILTER (keep_hint, p != end, p != end, __builtin_expect (*p > key, 0),
        sum += *p)

/* { dg-final { scan-tree-dump-times {search loop merged} 1 "gsalower-details" } } */
/* { dg-final { scan-tree-dump {:20:\d+: optimized: search loop merged} "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {branch sampled} 1 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {where the filter rarely matches} 1 "gsalower-details" } } */
