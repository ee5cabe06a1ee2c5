/* A declared object, and what every path reads anyway, may be loaded.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

int global = 5;

KERNEL int
declared (int c)
{
  int x = 0;
  if (c)
    x = global * 3;
  return x;
}

KERNEL int
read_before (int c, int *p, int *q)
{
  int x = *p;
  *q = 7;
  if (c)
    x = *p * 3;
  return x;
}

int
main (void)
{
  int a = 1;
  CHECK (declared (0) == 0 && declared (1) == 15);
  CHECK (read_before (0, &a, &a) == 1);
  a = 1;
  CHECK (read_before (1, &a, &a) == 21);
  return 0;
}

/* { dg-final { scan-tree-dump-times {branch replaced} 2 "gsalower-details" } } */
