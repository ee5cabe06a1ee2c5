/* A select at the join reads only what dominates the join.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL void
touch (void)
{
}

KERNEL int
f (int c, int a)
{
  int x = 2;
  if (c)
    {
      x = a + 1;
      touch ();
    }
  return x;
}

int
main (void)
{
  CHECK (f (1, 5) == 6 && f (0, 5) == 2);
  return 0;
}

/* { dg-final { scan-tree-dump-not {made at the join} "gsalower-details" } } */
