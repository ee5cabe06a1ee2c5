/* A call in every iteration makes register promotion unprofitable.  */
/* { dg-do compile } */

#include "check.h"

struct state
{
  long sum, count;
};
void step (struct state *);

long
f (int n)
{
  struct state s = { 0, 0 };
  for (int i = 0; i < n; i++)
    {
      s.sum += i;
      step (&s);
    }
  return s.count;
}

/* { dg-final { scan-tree-dump "rejected: its address goes to 'step'" "sroa-details" } } */
/* { dg-final { scan-tree-dump-not "Transformation" "sroa-details" } } */
