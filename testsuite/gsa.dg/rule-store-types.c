/* Stores of different types are not merged.  */
/* { dg-do run } */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

struct pair
{
  int first, second;
  float third;
};

KERNEL void
f (int c, struct pair *p)
{
  if (c)
    p->first = 1;
  else
    p->third = 2;
}

int
main (void)
{
  struct pair p = { 0, 0, 0 };
  f (0, &p);
  CHECK (p.first == 0 && p.third == 2);
  return 0;
}

/* { dg-final { scan-tree-dump {branch kept: not every path makes the same stores} "gsalower-details" } } */
