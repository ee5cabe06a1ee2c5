/* The size of WEIGHTS bounds the iterations of the partition loop.  A return
   from the rounds adds one, so GCC must not unroll the loop to that bound.  */
/* { dg-do run } */
/* { dg-options "-O2 -fdisable-tree-cunrolli -lm" } */
/* { dg-prune-output "disable pass" } */

#include "support/partition.h"

int weights[3] = { 1, 2, 3 };

/* clang-format off */

PARTITION (int, partition_twice,
  for (int k = 0; k < n; k++)
    a[k] = k;
  if (n > 9)
    {
      SWAP (a[2], a[n - 3]);
      SWAP (a[4], a[n - 5]);
    }
  int i = -1, j = n, count = 0, sum = 0;
  _Pragma ("GCC unroll 4")
  do
    {
      sum = sum * 3 + weights[count++];
      while (a[++i] < n / 2);
      while (a[--j] > n / 2);
      if (i >= j)
        return j * 1000 + sum;
      SWAP (a[i], a[j]);
    }
  while (i + 1 < j);
  return 0;)

/* { dg-final { scan-tree-dump-times {optimized: partition tests blocks} 1 "gsalower-details" { target { x86_64-*-* && lp64 } } } } */
