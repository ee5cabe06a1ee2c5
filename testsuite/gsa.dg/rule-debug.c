/* A variable that an arm assigns has no debug value after if-conversion.  */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all -g -fvar-tracking-assignments" } */

#include "support/check.h"

KERNEL int
f (int c, int a)
{
  int seen = 1, x = 0;
  if (c)
    {
      seen = 2;
      x = a * 3;
    }
  return x;
}

/* { dg-final { scan-tree-dump {DEBUG seen => NULL} "gsalower-details" } } */
