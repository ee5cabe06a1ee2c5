/* A table stays local if it is modified, depends on the path, or its address
   escapes.  */
/* { dg-do run } */

#include "check.h"

OPAQUE int
distinct (const int *outer, int i)
{
  int t[6] = { 1, 2, 3, 4, 5, 6 };
  return outer ? outer != t : distinct (t, i) + t[i];
}

OPAQUE int
changed (int i)
{
  int t[6] = { 1, 2, 3, 4, 5, 6 };
  int first = t[i];
  t[1] = 9;
  return first * 10 + t[i];
}

OPAQUE int
by_path (int i, int c)
{
  int t[6] = { 1, 2, 3, 4, 5, 6 };
  if (c)
    t[1] = 9;
  return t[i];
}

OPAQUE const void *
local (int i)
{
  int x;
  const void *t[6] = { "a", &x, "b", "c", "d", "e" };
  return t[i & 4];
}

int
main (void)
{
  CHECK (distinct (0, 2) == 4 && changed (1) == 29 && by_path (1, 0) == 2
         && by_path (1, 1) == 9 && !strcmp (local (4), "d"));
}

/* { dg-final { scan-tree-dump-not {Transformation \d+: table} "sroa-details" } } */
