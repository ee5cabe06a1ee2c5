/* Contents are swapped instead of pointers, also in an outer loop.  */
/* { dg-do run } */

#include "check.h"

struct row
{
  int a, b;
};

OPAQUE int
f (int rounds, int n)
{
  int sum = 0;
  for (int r = 0; r < rounds; r++)
    {
      struct row one IN_REGISTERS = { 1, r }, two IN_REGISTERS = { 0, 100 };
      struct row *old = &one, *new = &two;
      for (int i = 0; i < n; i++)
        {
          new->a = old->a + old->b;
          struct row *t = old;
          old = new;
          new = t;
        }
      sum += old->a * 2 + new->b;
    }
  return sum;
}

int
main (void)
{
  CHECK (f (1, 0) == 102 && f (2, 1) == 7 && f (1, 2) == 302);
}

/* { dg-final { scan-tree-dump-times {Transformation \d+: pointer-swap} 1 "sroa-details" } } */
