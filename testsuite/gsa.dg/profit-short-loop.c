/* A binary search has branches for a large range, selects and a prefetch for
   a medium one, and only selects for a small one.  */
/* { dg-do run } */

#include "support/check.h"

enum
{
  LARGE_COUNT = (1 << 20) + 9
};
int table[LARGE_COUNT];

static inline int
search (const int *values, int count, int key)
{
  int low = 0, high = count;
  while (low < high)
    {
      int middle = (low + high) / 2;
      if (values[middle] < key)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

KERNEL int
search_any_range (const int *values, int count, int key)
{
  return search (values, count, key);
}

KERNEL int
search_small_range (const int *values, int key)
{
  return search (values, 1000, key);
}

int
main (void)
{
  for (int i = 0; i < LARGE_COUNT; i++)
    table[i] = 2 * i;
  for (int i = 1; i < 5000; i++)
    {
      int count = i * 199, index = i * 7919 % count;
      CHECK (search_any_range (table, count, 2 * index - 1) == index);
      CHECK (search_small_range (table, index % 1000 * 2) == index % 1000);
    }
  for (int count = LARGE_COUNT - 20; count <= LARGE_COUNT; count++)
    CHECK (search_any_range (table, count, 2 * count - 5) == count - 2);
  CHECK (search_small_range (table, 77) == 39);
  return 0;
}

/* { dg-final { scan-tree-dump-times {Transformation \d+: short-loop} 2 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {Transformation \d+: look-ahead} 1 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {both next elements of the binary search are prefetched} 1 "gsalower-details" } } */
