/* If-conversion lets a switch vectorize, and reductions still vectorize.  */
/* { dg-options "-O3 -ffast-math" } */

#include "support/check.h"

int modes[1024], a[1024], b[1024];

void
blend (void)
{
  for (int i = 0; i < 1024; i++)
    {
      int x = a[i], y = b[i];
      switch (modes[i])
        {
        case 0:
          x += y;
          break;
        case 1 ... 3:
          x -= y;
          break;
        case 7:
          x ^= y;
          break;
        }
      a[i] = x;
    }
}

short
sum_below (int limit)
{
  short sum = 0;
  for (int i = 0; i < 1024; i++)
    if (a[i] < limit)
      sum += a[i];
  return sum;
}

float
float_sum (const float *f, float limit)
{
  float sum = 0;
  for (int i = 0; i < 1024; i++)
    if (f[i] < limit)
      sum += f[i];
  return sum;
}

/* { dg-final { scan-tree-dump-times {branch replaced} 1 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-not {branch sampled} "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {vectorized 1 loops} 3 "vect-details" { target { x86_64-*-* && lp64 } } } } */
