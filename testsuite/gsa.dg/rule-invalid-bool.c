/* An external bool may hold any byte where it is not tested, so it is not
   combined with another condition.  */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL int
f (int c, _Bool *flag, int a)
{
  _Bool b = *flag;
  int x = 0;
  if (c > 0)
    if (b)
      x = a;
  return x;
}

/* { dg-final { scan-tree-dump {branch replaced} "gsalower-details" } } */
/* { dg-final { scan-tree-dump-not { & } "gsalower-details" } } */
