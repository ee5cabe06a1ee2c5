/* An arm that a later jump enters is no part of a region.  */
/* { dg-do run } */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL int
f (int c, int x)
{
  if (!c)
    goto skip;
again:
  x += 1;
skip:
  x *= 2;
  if (x < 100)
    goto again;
  return x;
}

int
main (void)
{
  CHECK (f (0, 1) == 126 && f (1, 60) == 122);
  return 0;
}

/* { dg-final { scan-tree-dump {branch kept: other paths lead into an arm} "gsalower-details" } } */
