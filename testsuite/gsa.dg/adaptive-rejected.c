/* No loop gets a second version for size, or if it has no branch on data.  */
/* { dg-options "-O2 -fopenmp-simd -fplugin-arg-sroagsa-gsa-lower=profitable" } */

#define FILTER                                                                \
  for (int i = 0; i < n; i++)                                                 \
    if (a[i] < 100)                                                           \
  *out++ = i

__attribute__ ((optimize ("Os"))) void
for_size (const int *a, int n, int *out)
{
  FILTER;
}

void
with_pragma (const int *a, int n, int *out)
{
#pragma GCC unroll 4
  FILTER;
}

unsigned
constant_time (const unsigned *a, const unsigned *secret, int n)
{
  unsigned x = 0, y = 1;
  for (int i = 0; i < n; i++)
    {
      unsigned mask = -(secret[i] < a[i]), difference = (x ^ y) & mask;
      x = (x ^ difference) + a[i];
      y ^= difference;
    }
  return x * y;
}

/* { dg-final { scan-tree-dump-not {Transformation} "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {kept: its control flow cannot be copied} 1 "gsalower-details" } } */
