/* Disabled transformations do nothing.  */
/* { dg-do compile } */
/* { dg-options "-fplugin-arg-sroagsa-disable=split,pack" } */

#include "check.h"

int
f (int a)
{
  union
  {
    int i;
    char c[4];
  } u;
  u.i = a;
  u.c[1] = 0;
  return u.i;
}

/* { dg-final { scan-tree-dump-not "Transformation" "sroa-details" } } */
