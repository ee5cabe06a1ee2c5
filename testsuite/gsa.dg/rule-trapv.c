/* With -ftrapv an addition can trap.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all -ftrapv" } */

#include "support/check.h"

KERNEL int
f (int c, int a)
{
  int x = 0;
  if (c)
    x = a + 1;
  return x;
}

int
main (void)
{
  CHECK (f (0, __INT_MAX__) == 0);
  return 0;
}

/* { dg-final { scan-tree-dump {branch kept: an operation could trap} "gsalower-details" } } */
