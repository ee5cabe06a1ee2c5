/* No branch is replaced outright where that could lose much.  Two are sampled;
   the others are kept, each for its own reason.  */

#include "support/check.h"

KERNEL long
counter (const int *a, const int *b, int n)
{
  long x = 0, y = 0;
  for (int i = 0; i < n; i++)
    {
      int p = a[i], q = b[i];
      if (i % 8 < 3)
        x += p, y ^= q;
    }
  return x * y;
}

KERNEL long
rare_long_chain (const int *a, const int *b, int n)
{
  long x = 0, y = 0;
  for (int i = 0; i < n; i++)
    {
      int p = a[i], q = b[i];
      if (p == 10)
        x = (i ^ x ^ x >> 29) * 0x123456789abcdef, y++;
    }
  return x * y;
}

KERNEL long
heavy_arm (const int *a, const int *b, int n)
{
  long x = 0, y = 0;
  for (int i = 0; i < n; i++)
    {
      int p = a[i], q = b[i];
      if (p < q)
        x += p / 7 / 11 % 13 + q % 17 + q / 19 + (p ^ q) % 23 + (p - q) / 29
             + (p | q) % 31 + p * q % 37 + (p & q) % 41,
            y++;
    }
  return x * y;
}

KERNEL long
address_chain (const unsigned char *text, long n)
{
  long total = 0;
  for (long i = 0; i < n;)
    if (text[i] < 0x80)
      total += text[i], i += 1;
    else
      total ^= i, i += 2;
  return total;
}

struct cursor
{
  long at, total;
};

KERNEL void
address_chain_in_memory (const unsigned char *text, struct cursor *c,
                         char *out)
{
  for (int i = 0; i < 1000; i++)
    {
      long at = c->at, step = 1;
      if (text[at] >= 0x80)
        step = at % 4;
      c->at = at + step;
      out[i] = 0;
    }
}

KERNEL int
unknown_count (const int *a)
{
  int top = 0, at = 0;
  for (int i = 0; a[i]; i++)
    if (a[i] > top)
      top = a[i], at = i;
  return at;
}

KERNEL int
not_in_a_loop (int a, int b, int c)
{
  return a < b ? c * 3 : c + a;
}

/* { dg-final { scan-tree-dump-times {branch replaced} 0 "gsalower-details" } } */
/* { dg-final { scan-tree-dump {kept: its condition depends only on counters} "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {branch sampled} 2 "gsalower-details" { target lp64 } } } */
/* { dg-final { scan-tree-dump {kept: the loop has too few iterations} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {kept: the arms have too many instructions} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {kept: its condition compares with a value that it keeps} "gsalower-details" } } */
