/* A merged store may go through either restrict pointer.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL int
f (int c, long i, int *restrict p, int *restrict q)
{
  *p = 1;
  *q = 2;
  if (c)
    p[i] = 10;
  else
    q[i] = 20;
  return *p + *q;
}

int
main (void)
{
  int a, b;
  CHECK (f (1, 0, &a, &b) == 12 && f (0, 0, &a, &b) == 21);
  return 0;
}

/* { dg-final { scan-tree-dump {branch replaced} "gsalower-details" } } */
