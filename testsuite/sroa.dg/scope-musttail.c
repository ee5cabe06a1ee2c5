/* A local with an extended live range still ends at a musttail call.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2 -Wall -Wextra" } */

#include <stdlib.h>
__attribute__ ((noipa)) void
use (int *p)
{
  *p += 1;
}
__attribute__ ((noipa)) int
sink (int x)
{
  return x;
}
__attribute__ ((noipa)) int
f (int n, int c)
{
  int r = 0;
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++)
    {
      int a[8];
      union
      {
        int *p;
        long l;
      } u;
      u.p = a + (c & 1);
      *u.p = n;
      use ((int *)u.l);
      r += *u.p;
    }
  __attribute__ ((musttail)) return sink (r);
}
int
main (void)
{
  if (f (1, 0) != 6)
    abort ();
}
