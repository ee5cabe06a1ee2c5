/* Arms are swapped, and a float comparison is never inverted.  */
/* { dg-do run } */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL int
f (double a, int c, int b)
{
  int x = 0;
  if (a < 1)
    ;
  else if (c > 0)
    x = b;
  return x;
}

int
main (void)
{
  CHECK (f (__builtin_nan (""), 1, 5) == 5 && f (0, 1, 5) == 0);
  return 0;
}

/* { dg-final { scan-tree-dump {branch replaced} "gsalower-details" } } */
