/* Vector arithmetic is not rewritten to wrap, so it stays in its arm.  */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-lower=all -Wno-psabi" } */

#include "support/check.h"

typedef int four __attribute__ ((vector_size (16)));

KERNEL int
f (int c, four a)
{
  int x = 0;
  if (c)
    x = (a + a)[1];
  return x;
}

/* { dg-final { scan-tree-dump {branch kept: an operation is not on scalars} "gsalower-details" } } */
