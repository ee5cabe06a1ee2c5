/* A short memcpy between structs of floats moves floats, not packed integers.
 */
/* { dg-do run } */

#include "check.h"

struct pair
{
  float x, y;
};

OPAQUE float
f (float a, int n)
{
  struct pair p IN_REGISTERS = { a, 1 }, q IN_REGISTERS;
  for (int i = 0; i < n; i++)
    {
      memcpy (&q, &p, sizeof q);
      if (i & 1)
        q.y += 1;
      p.x = q.x + q.y;
      p.y = q.x;
    }
  return p.x;
}

int
main (void)
{
  CHECK (f (1, 3) == 6);
}

/* { dg-final { scan-tree-dump-not "<< 32" "sroa" } } */
