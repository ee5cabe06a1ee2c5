/* The comparisons that guard a masked load are computed in whole registers. */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-sroagsa-adaptive-interval=1" } */

#include "support/check.h"

struct box
{
  int left, top, right, bottom;
};

KERNEL int
count_overlaps (const struct box *boxes, int count, int low, int high)
{
  int overlap_count = 0;
  for (int i = 0; i < count; i++)
    if (boxes[i].left < high && boxes[i].right > low && boxes[i].top < high
        && boxes[i].bottom > low)
      overlap_count++;
  return overlap_count;
}

int
main (void)
{
  struct box boxes[64];
  for (int i = 0; i < 64; i++)
    boxes[i] = (struct box){ i & 1 ? 9 : 0, i & 2 ? 9 : 0, i & 4, i & 8 };
  CHECK (count_overlaps (boxes, 64, 2, 7) == 4);
}

/* { dg-final { scan-tree-dump {comparison computed in a whole register} "gsaselect-details" { target { x86_64-*-* && lp64 } } } } */
