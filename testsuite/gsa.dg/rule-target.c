/* Without a conditional move the expander would put the branch back.  */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL _Complex double
f (int c, _Complex double a)
{
  _Complex double x = 0;
  if (c)
    x = a;
  return x;
}

/* { dg-final { scan-tree-dump {branch kept: the target has no conditional move} "gsalower-details" } } */
