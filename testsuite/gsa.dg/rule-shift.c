/* A speculated shift has its count masked.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL unsigned
f (unsigned a, unsigned n)
{
  unsigned x = 0;
  if (n < 32)
    x = a << n;
  return x;
}

int
main (void)
{
  CHECK (f (1, 40) == 0 && f (1, 31) == 1u << 31);
  return 0;
}

/* { dg-final { scan-tree-dump {n_\d+\(D\) & 31} "gsalower-details" } } */
