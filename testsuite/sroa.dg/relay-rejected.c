/* The copy remains if its source may be modified or deallocated before the
   last read.  */
/* { dg-do run } */

#include "check.h"

struct big
{
  int id, values[100];
};

OPAQUE void
clear (struct big *p)
{
  p->values[3] = 0;
}

OPAQUE int
stored (struct big *p, float *other, int i)
{
  struct big t = *p;
  memset (other, 0, sizeof *other);
  return t.values[i];
}

OPAQUE int
called (struct big *p, int i)
{
  struct big t = *p;
  clear (p);
  return t.values[i];
}

OPAQUE int
looped (struct big *p, int i, int n)
{
  struct big t = *p;
  int sum = 0;
  while (n--)
    {
      sum += t.values[i + n % 2];
      p->values[i]++;
    }
  return sum;
}

int
main (void)
{
  static struct big b;
  b.values[3] = 5;
  CHECK (stored (&b, (float *)&b.values[3], 3) == 5);
  b.values[3] = 6;
  CHECK (called (&b, 3) == 6 && looped (&b, 3, 4) == 0);
}

/* { dg-final { scan-tree-dump-not {Transformation \d+: relay} "sroa-details" } } */
