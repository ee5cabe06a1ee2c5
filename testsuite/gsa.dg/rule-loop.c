/* A mu is never replaced, and a loop in an arm is not speculated.  */
/* { dg-do run } */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL int
f (int c, unsigned n)
{
  int x = 0;
  if (c)
    while (n != 1)
      n += 2, x++;
  return x;
}

int
main (void)
{
  CHECK (f (0, 2) == 0 && f (1, -5) == 3);
  return 0;
}

/* { dg-final { scan-tree-dump {branch kept: there is a loop in an arm} "gsalower-details" } } */
