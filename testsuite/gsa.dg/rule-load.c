/* A load through a pointer that only one arm uses may fault.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL int
f (int *p)
{
  int x = 0;
  if (p)
    x = *p;
  return x;
}

int
main (void)
{
  CHECK (f (0) == 0);
  return 0;
}

/* { dg-final { scan-tree-dump {branch kept: a load could fault or race} "gsalower-details" } } */
