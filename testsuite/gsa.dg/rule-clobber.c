/* A clobber is not merged like a store.  */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL int
f (int c, int a)
{
  int x = 0;
  if (c)
    {
      struct
      {
        int member;
      } local;
      x = a;
    }
  return x;
}

/* { dg-final { scan-tree-dump {branch kept: a statement has side effects} "gsalower-details" } } */
