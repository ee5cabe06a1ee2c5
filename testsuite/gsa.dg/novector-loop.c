/* A loop with "#pragma GCC novector" is neither flattened nor copied, as the
   new loops would not have the pragma.  */
/* { dg-options "-O3" } */

#include "support/check.h"

KERNEL int
sum_filtered (const int *p, const int *end, int key)
{
  int sum = 0;
#pragma GCC novector
  while (p != end)
    {
      sum += *p++;
#pragma GCC novector
      while (p != end && *p <= key)
        p++;
    }
  return sum;
}

KERNEL int *
copy_below (const int *values, int count, int limit, int *output)
{
#pragma GCC novector
  for (int i = 0; i < count; i++)
    if (values[i] < limit)
      *output++ = values[i];
  return output;
}

/* { dg-final { scan-tree-dump-not {search loop merged|branch sampled} "gsalower-details" } } */
/* { dg-final { scan-tree-dump-not {vector\(} "optimized" } } */
