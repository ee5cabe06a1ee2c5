/* Three pointers that rotate, with their targets also used by name.  */
/* { dg-do run } */

#include "check.h"

union cell
{
  uint64_t all;
  uint32_t half;
};

OPAQUE uint64_t
f (uint64_t x, int n)
{
  union cell a IN_REGISTERS = { 1 }, b IN_REGISTERS = { x },
               c IN_REGISTERS = { 3 };
  union cell *p = &a, *q = &b, *r = &c;
  for (int i = 0; i < n; i++)
    {
      x += r->all;
      r->all *= 2;
      union cell *t = p;
      p = q;
      q = r;
      r = t;
    }
  return x * 1000 + a.all * 100 + p->all * 10 + q->all;
}

int
main (void)
{
  CHECK (f (2, 0) == 2112 && f (2, 2) == 6262);
}

/* { dg-final { scan-tree-dump "pointer-choice" "sroa-details" } } */
/* { dg-final { scan-tree-dump-not "pointer-swap" "sroa-details" } } */
