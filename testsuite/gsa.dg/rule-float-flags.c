/* Speculated float arithmetic would raise exceptions.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"
#include <fenv.h>

KERNEL double
f (int c, double a)
{
  double x = 0;
  if (c)
    x = 1 / a;
  return x;
}

int
main (void)
{
  CHECK (f (0, 0.0) == 0 && !fetestexcept (FE_DIVBYZERO));
  return 0;
}

/* { dg-final { scan-tree-dump {branch kept: an operation could trap} "gsalower-details" } } */
