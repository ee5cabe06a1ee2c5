/* A sanitizer would report a speculated load as a race.  */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all -fsanitize=thread" } */

#include "support/check.h"

int global;

KERNEL int
f (int c)
{
  int x = 0;
  if (c)
    x = global * 3;
  return x;
}

/* { dg-final { scan-tree-dump {branch kept: a load could fault or race} "gsalower-details" } } */
