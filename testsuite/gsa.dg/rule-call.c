/* No call is speculated, not even a const one: it may trap inside.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL __attribute__ ((const)) int
quotient (int a)
{
  return 100 / a;
}

KERNEL int
f (int c, int a)
{
  int x = 0;
  if (c)
    x = quotient (a);
  return x;
}

int
main (void)
{
  CHECK (f (0, 0) == 0);
  return 0;
}

/* { dg-final { scan-tree-dump {branch kept: an arm makes a call} "gsalower-details" } } */
