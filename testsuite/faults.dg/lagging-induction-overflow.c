// The initial values of "previous" and "i" differ by the step only modulo
// 2^64, so "i - step" overflows.
// { dg-do run }
#include <limits.h>
#include <stdlib.h>

__attribute__ ((noipa)) long
copy_smaller (const int *left, const int *right, int *output, long end)
{
  long previous = LONG_MIN, count = 0;
  for (long i = LONG_MAX; i > end; i--)
    {
      long index = LONG_MAX - i;
      if (left[index] < right[index])
        output[count++] = previous < 0 ? -1 : left[index];
      previous = i;
    }
  return count;
}

int
main (void)
{
  int left[3] = { 1, 2, 3 }, right[3] = { 9, 9, 9 }, output[3];
  if (copy_smaller (left, right, output, LONG_MAX - 3) != 3 || output[0] != -1
      || output[1] != 2)
    abort ();
}
