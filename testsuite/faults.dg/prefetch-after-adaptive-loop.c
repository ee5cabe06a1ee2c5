// The prefetches of a versioned binary search use a pointer that an earlier
// adaptive loop defines.
// { dg-do run }
// { dg-additional-options "-fchecking" }
#include <stdlib.h>

__attribute__ ((noipa)) int
filter_then_search (const int *values, int count, int limit, int *output,
                    int key, int high)
{
  int i = 0, low = 0;
  do
    {
      if (values[i] < limit)
        *output++ = values[i];
    }
  while (++i < count);
  while (low < high)
    {
      int middle = (low + high) / 2;
      if (output[middle] < key)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

int
main (void)
{
  int values[4] = { 1, 9, 2, 9 }, output[6] = { 0, 0, 10, 20, 30, 40 };
  if (filter_then_search (values, 4, 5, output, 25, 4) != 2)
    abort ();
}
