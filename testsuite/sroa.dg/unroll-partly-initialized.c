/* An array whose first elements are set and read gets no warning.  */
/* { dg-do run } */
/* { dg-options "-Wall -Wextra" } */

#include <stdlib.h>

__attribute__ ((noipa)) int
first_n (const int *p, int n)
{
  int a[6], s = 0;
  for (int i = 0; i < 6; i++)
    if (i < n)
      a[i] = p[i] * 3;
  for (int i = 0; i < 6; i++)
    if (i < n)
      s = s * 5 + a[i];
  return s;
}

__attribute__ ((noipa)) int
digits (const char *p)
{
  int d[5], n = 0, s = 0;
  for (; n < 5 && p[n]; n++)
    d[n] = p[n] - '0';
  for (int i = 0; i < 5; i++)
    {
      if (i >= n)
        break;
      s = s * 10 + d[i];
    }
  return s;
}

int
main (void)
{
  if (first_n ((int[]){ 1, 2 }, 2) != 21 || digits ("123") != 123)
    abort ();
}
