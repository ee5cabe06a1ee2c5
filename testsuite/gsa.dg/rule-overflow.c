/* Speculated signed and pointer arithmetic wraps.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL int
sum (int c, int a)
{
  int x = 0;
  if (c)
    x = a + 100;
  return x;
}

KERNEL int
magnitude (int c, int a)
{
  int x = 0;
  if (c)
    x = __builtin_abs (a);
  return x;
}

KERNEL char *
advance (int c, char *p, long n)
{
  char *x = 0;
  if (c)
    x = p + n;
  return x;
}

KERNEL int
loop (int n)
{
  int i, total = 0;
  for (i = 0; i < n; i++)
    if (i < 3)
      total ^= i * 1000000000;
  return i + total % 7;
}

int
main (void)
{
  CHECK (loop (10) == 10 + (1000000000 ^ 2000000000) % 7);
  return 0;
}

/* { dg-final { scan-tree-dump-times {branch replaced} 4 "gsalower-details" } } */
/* { dg-final { scan-tree-dump {\(unsigned int\) a_\d+} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {ABSU_EXPR} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {\(unsigned (long|int)\) p_\d+} "gsalower-details" } } */
