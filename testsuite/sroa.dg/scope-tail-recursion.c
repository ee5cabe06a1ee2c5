/* A recursive call that is given a local does not become a loop.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include <stdlib.h>
#include <string.h>
#define APART __attribute__ ((noipa))
APART void
fill (int *p, int v)
{
  for (int i = 0; i < 8; i++)
    p[i] = v;
}
APART int
f (int *prev, int depth, int k)
{
  if (depth == 0)
    return prev[0];
#pragma GCC unroll 2
  for (int i = 0; i < 2; i++)
    {
      int a[16];
      struct
      {
        int *p;
        long n;
      } s = { a, 8 }, t;
      memcpy (&t, &s, sizeof s);
      int *p = t.p + k;
      fill (p, depth);
      if (prev && prev[0] != depth + 1)
        abort ();
      if (i == 1)
        return f (p, depth - 1, k);
    }
  return 0;
}
int
main ()
{
  if (f (0, 3, 1) != 1)
    abort ();
}
