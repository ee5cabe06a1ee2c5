/* Triangular nests, and loops over arrays whose pointers are swapped.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include "check.h"

OPAQUE int
median (const int *in)
{
  int v[5] IN_REGISTERS = { in[0], in[1], in[2], in[3], in[4] };
  for (int pass = 0; pass < 4; pass++)
    for (int i = 0; i < 4 - pass; i++)
      if (v[i] > v[i + 1])
        {
          int t = v[i];
          v[i] = v[i + 1];
          v[i + 1] = t;
        }
  return v[2];
}

OPAQUE int
rows (const int *in, int n)
{
  int a[3] IN_REGISTERS = { 1, 2, 3 }, b[3] IN_REGISTERS, *old = a, *new = b;
  for (int t = 0; t < n; t++)
    {
      for (int k = 0; k < 3; k++)
        new[k] = old[(k + 1) % 3] + in[t];
      int *spare = old;
      old = new;
      new = spare;
    }
  return old[0] * 100 + old[1];
}

int
main (void)
{
  const int in[] = { 9, 1, 7, 3, 5 };
  CHECK (median (in) == 5 && rows (in, 2) == 1311);
}
