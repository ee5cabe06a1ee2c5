/* A load is not merged if a test that chooses its address needs it.  */
/* { dg-do run } */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL int
f (int c, int *p, int *q)
{
  int x = 0;
  if (c)
    {
      if (*p > 0)
        x = 5;
    }
  else
    x = *q;
  return x;
}

int
main (void)
{
  int one = 1;
  CHECK (f (1, &one, 0) == 5 && f (0, 0, &one) == 1);
  return 0;
}

/* { dg-final { scan-tree-dump {branch kept: a load could fault or race} "gsalower-details" } } */
