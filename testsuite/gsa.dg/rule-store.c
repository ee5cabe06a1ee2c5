/* No store is ever added.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL void
f (int c, int *p)
{
  if (c)
    *p = 1;
}

int
main (void)
{
  static const int constant = 3;
  f (0, (int *)&constant);
  CHECK (constant == 3);
  return 0;
}

/* { dg-final { scan-tree-dump {branch kept: not every path makes the same stores} "gsalower-details" } } */
