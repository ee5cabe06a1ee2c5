/* Short counted loops, nested or over a pointer, are unrolled so that an array
   can be promoted.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include "check.h"

OPAQUE unsigned
nested (const unsigned *in, int n)
{
  unsigned m[3][2] IN_REGISTERS = { { 0 } };
  for (int t = 0; t < n; t++)
    for (int i = 0; i < 3; i++)
      for (int j = 0; j < 2; j++)
        m[i][j] = m[i][j] * 3 + in[t + i + j];
  return m[0][0] + m[1][1] * m[2][1];
}

OPAQUE unsigned
pointer (const unsigned *in, int n)
{
  unsigned a[5] IN_REGISTERS = { 1, 2, 3, 4, 5 };
  for (int t = 0; t < n; t++)
    for (unsigned *p = a; p != a + 5; p++)
      *p += *p * in[t] / 2;
  return a[0] + a[4];
}

int
main (void)
{
  unsigned in[] = { 1, 2, 3, 4, 5, 6 };
  CHECK (nested (in, 2) == 226 && pointer (in, 2) == 16);
}

/* { dg-final { scan-tree-dump-times {Transformation \d+: unroll} 2 "sroa-details" } } */
