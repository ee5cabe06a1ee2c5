/* An operand that may be undefined, through a PHI too, is not speculated.  */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

int get (void);

KERNEL int
f (int c, int d, int a)
{
  int u, x = 0;
  if (c)
    u = get ();
  get ();
  if (d)
    x = u * a;
  return x;
}

/* { dg-final { scan-tree-dump {branch kept: an operand may be undefined} "gsalower-details" } } */
