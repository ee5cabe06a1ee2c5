/* A load does not move above a store that it may see.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

int global;

KERNEL int
f (int c, int *p, int *q)
{
  int x = 0;
  if (c)
    {
      *p = 1;
      x = global;
    }
  else
    *q = 2;
  return x;
}

int
main (void)
{
  CHECK (f (1, &global, 0) == 1);
  return 0;
}

/* { dg-final { scan-tree-dump {branch kept: a load could fault or race} "gsalower-details" } } */
