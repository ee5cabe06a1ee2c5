/* A division by what may be zero is not speculated.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL int
f (int c, int a, int b)
{
  int x = 0;
  if (c)
    x = a / b;
  return x;
}

int
main (void)
{
  CHECK (f (0, 1, 0) == 0 && f (1, 6, 3) == 2);
  return 0;
}

/* { dg-final { scan-tree-dump {branch kept: an operation could trap} "gsalower-details" } } */
