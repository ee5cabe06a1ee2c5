/* With sroa-promote=0 the replacements stay in memory.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-sroa-promote=0" } */

#include "check.h"

OPAQUE int
f (int a)
{
  struct
  {
    int x;
    short y;
  } p;
  p.x = a;
  p.y = 2;
  if (a)
    p.x += p.y;
  return p.x;
}

int
main (void)
{
  CHECK (f (0) == 0 && f (3) == 5);
}

/* { dg-final { scan-tree-dump {p\$x = a_} "sroa" } } */
