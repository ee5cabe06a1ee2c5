/* An ordered comparison with a NaN raises an exception, so only a region's
   first test may be one.  */
/* { dg-do run } */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"
#include <fenv.h>

KERNEL int
f (int c, double a, int b)
{
  int x = 0;
  if (c)
    if (a < 1)
      x = b;
  return x;
}

int
main (void)
{
  CHECK (f (0, __builtin_nan (""), 1) == 0 && !fetestexcept (FE_INVALID));
  return 0;
}

/* { dg-final { scan-tree-dump {branch kept: an operation could trap} "gsalower-details" { target { ! ia32 } } } } */
