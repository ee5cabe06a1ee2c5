/* isgreaterequal raises no exception on a NaN.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2 -lm" } */

#include <fenv.h>
#include <math.h>
#include <stdlib.h>
__attribute__ ((noipa)) void
f (double *a, double *b, double *lo, double *hi, int n)
{
  double l = 0, h = 1;
  for (int i = 0; i < n; i++)
    {
      double x = a[i], y = b[i];
      if (isgreaterequal (x, y))
        {
          l = h;
          h = y;
        }
      lo[i] = l;
      hi[i] = h;
    }
}
int
main (void)
{
  double a[4] = { 1, NAN, 3, 4 }, b[4] = { 2, 2, NAN, 1 }, l[4], h[4];
  feclearexcept (FE_ALL_EXCEPT);
  f (a, b, l, h, 4);
  if (fetestexcept (FE_INVALID))
    abort ();
}
