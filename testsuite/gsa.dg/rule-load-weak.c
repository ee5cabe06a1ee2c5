/* A weak object may be missing.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

extern int missing __attribute__ ((weak));

KERNEL int
f (int c)
{
  int x = 0;
  if (c)
    x = missing;
  return x;
}

int
main (void)
{
  CHECK (f (0) == 0);
  return 0;
}

/* { dg-final { scan-tree-dump {branch kept: a load could fault or race} "gsalower-details" } } */
