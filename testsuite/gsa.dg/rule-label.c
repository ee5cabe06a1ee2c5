/* A block whose label has its address taken stays.  */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

void *address;

KERNEL int
f (int c, int a)
{
  int x = 0;
  address = &&here;
  if (c)
    {
    here:
      x = a * 3;
    }
  return x;
}

/* { dg-final { scan-tree-dump {branch kept: a statement has side effects} "gsalower-details" } } */
