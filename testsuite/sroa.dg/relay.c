/* An aggregate copy is propagated, even if its source and final destination
   overlap.  */
/* { dg-do run } */
/* GCC's forwprop would propagate one of the copies first.  */
/* { dg-options "-O2 -fno-tree-forwprop" } */

#include "check.h"

struct big
{
  int id, values[100];
};

OPAQUE int
indexed (const struct big *p, int i)
{
  struct big t IN_REGISTERS = *p;
  return t.values[i];
}

OPAQUE void
move (void *to, const void *from)
{
  struct big t IN_REGISTERS;
  memcpy (&t, from, sizeof t);
  memcpy (to, &t, sizeof t);
}

OPAQUE int
last (struct big b)
{
  return b.values[99];
}

OPAQUE int
passed (const struct big *p)
{
  struct big t IN_REGISTERS = *p;
  return last (t) + 1;
}

int
main (void)
{
  static struct big b[2];
  for (int i = 0; i < 100; i++)
    b[0].values[i] = i;
  CHECK (indexed (b, 7) == 7 && passed (b) == 100);
  move (&b[0].values[2], b);
  CHECK (b[0].values[50] == 47 && b[1].values[1] == 99);
}

/* { dg-final { scan-tree-dump-times {Transformation \d+: relay} 3 "sroa-details" } } */
