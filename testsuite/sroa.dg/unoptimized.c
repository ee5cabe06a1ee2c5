/* At -O0 the pass writes its dump and does not modify the code.  */
/* { dg-do compile } */
/* { dg-options "-O0" } */

#include "check.h"

void use (void *);

int
f (int a)
{
  struct
  {
    int x, y;
  } p, q;
  p.x = a;
  use (&q);
  return p.x + q.y;
}

/* { dg-final { scan-tree-dump {replacement \[0, 4\) int} "sroa-details" } } */
/* { dg-final { scan-tree-dump "rejected: its address goes to 'use'" "sroa-details" } } */
/* { dg-final { scan-tree-dump-not "Transformation" "sroa-details" } } */
/* { dg-final { scan-tree-dump {p\.x = a} "optimized" } } */
