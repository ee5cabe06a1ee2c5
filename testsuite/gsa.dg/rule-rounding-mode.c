/* Arithmetic is not speculated in another rounding mode.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O1 -frounding-math -fno-trapping-math -lm -fplugin-arg-sroagsa-gsa-lower=all" } */

#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>
__attribute__ ((noipa)) double
f (int *a, int *b, double *v, int n)
{
  double s = 0;
  for (int i = 0; i < n; i++)
    {
      double x = v[i], t = 0;
      if (a[i] < b[i])
        t = x / 3;
      s += t;
      if (a[i] > 5)
        puts ("x");
      else if (a[i] > 3)
        putchar (3);
      fesetround (FE_UPWARD);
      v[i] = x / 3;
      fesetround (FE_TONEAREST);
    }
  return s;
}
int
main (void)
{
  int a = 1, b = 0;
  double v = 1;
  f (&a, &b, &v, 1);
  if (v != 0x1.5555555555556p-2)
    abort ();
}
