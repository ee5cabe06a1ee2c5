/* A select on two comparisons becomes two conditional moves.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL long
select_on_both (int a, int b, long x, long y)
{
  if (a > 0)
    if (b > 5)
      x = 3 * y;
  return x;
}

KERNEL long
select_on_either (int a, int b, long x, long y)
{
  return (a > 0) | (b > 5) ? 3 * y : x;
}

int
main (void)
{
  for (int a = 0; a < 2; a++)
    for (int b = 5; b < 7; b++)
      {
        CHECK (select_on_both (a, b, 1, 2) == 1 + 5 * a * (b - 5));
        CHECK (select_on_either (a, b, 1, 2) == 6 - 5 * (1 - a) * (6 - b));
      }
}

/* { dg-final { scan-tree-dump-times {select on two comparisons split} 2 "gsaselect-details" } } */
