/* The output of an asm in a loop is not an invariant limit.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-adaptive-interval=100" } */

#include "support/check.h"

KERNEL long
count_iterations (const int *values, long count, int *output)
{
  long i = 0, limit;
  do
    {
      if (values[i] > 0)
        *output++ = values[i];
      count--;
      asm ("" : "=r"(limit) : "0"(count));
    }
  while (++i < limit);
  return i;
}

int
main (void)
{
  static int values[1000], output[1000];
  for (int count = 2; count <= 1000; count += 2)
    CHECK (count_iterations (values, count, output) == count / 2);
}

/* { dg-final { scan-tree-dump-times {branch sampled} 1 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-not {limit_\d+\(D\)} "optimized" } } */
