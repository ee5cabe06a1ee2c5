// An adaptive loop must not cause a warning about a variable that only later
// iterations read.
// { dg-do run }
// { dg-additional-options "-O2 -Werror=maybe-uninitialized" }
#include <stdlib.h>

__attribute__ ((noipa)) int
copy_smaller (const int *left, const int *right, int *output, int length)
{
  int count = 0, previous;
  for (int i = 0; i < length; i++)
    {
      if (left[i] < right[i])
        output[count++] = left[i];
      if (i > 0 && right[i] == 7)
        output[0] = previous;
      previous = left[i];
    }
  return count;
}

int
main (void)
{
  int left[3] = { 1, 2, 3 }, right[3] = { 9, 9, 7 }, output[3];
  if (copy_smaller (left, right, output, 3) != 3 || output[0] != 2)
    abort ();
}
