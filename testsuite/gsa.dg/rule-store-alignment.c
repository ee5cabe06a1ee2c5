/* A merged store must not claim the alignment of just one of them.  */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

typedef long loose __attribute__ ((aligned (1)));

KERNEL void
f (int c, long *p, loose *q)
{
  if (c)
    *p = 1;
  else
    *q = 2;
}

/* { dg-final { scan-tree-dump {branch kept: not every path makes the same stores} "gsalower-details" } } */
