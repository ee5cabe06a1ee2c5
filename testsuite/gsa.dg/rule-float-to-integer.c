/* Converting a float that is out of range is undefined.  */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all -fno-trapping-math" } */

#include "support/check.h"

KERNEL int
f (int c, double a)
{
  int x = 0;
  if (c)
    x = (int)a;
  return x;
}

/* { dg-final { scan-tree-dump {branch kept: an operation is undefined for some operands} "gsalower-details" } } */
