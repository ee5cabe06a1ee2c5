/* An asm is not speculated, volatile or not.  */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL int
f (int c, int a)
{
  int x = 0;
  if (c)
    asm ("" : "=r"(x) : "0"(a));
  return x;
}

/* { dg-final { scan-tree-dump {branch kept: a statement has side effects} "gsalower-details" } } */
