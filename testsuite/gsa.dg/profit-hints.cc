/* Branch hints in the source override the estimate.  */
/* { dg-options "-std=c++20" } */

#include "support/check.h"

KERNEL long
guessed (const int *a, const int *b, int n)
{
  long x = 0, y = 0;
  for (int i = 0; i < n; i++)
    {
      int p = a[i], q = b[i];
      if (p < q)
        x += p, y ^= q;
    }
  return x * y;
}

KERNEL long
expected (const int *a, const int *b, int n)
{
  long x = 0, y = 0;
  for (int i = 0; i < n; i++)
    {
      int p = a[i], q = b[i];
      if (__builtin_expect (p < q, 0))
        x += p, y ^= q;
    }
  return x * y;
}

KERNEL long
likely (const int *a, const int *b, int n)
{
  long x = 0, y = 0;
  for (int i = 0; i < n; i++)
    {
      int p = a[i], q = b[i];
      if (p < q) [[likely]]
        x += p, y ^= q;
    }
  return x * y;
}

KERNEL long
cold_label (const int *a, const int *b, int n)
{
  long x = 0, y = 0;
  for (int i = 0; i < n; i++)
    {
      int p = a[i], q = b[i];
      if (p < q)
        {
        rare:
          __attribute__ ((cold, unused));
          x += p, y ^= q;
        }
    }
  return x * y;
}

__attribute__ ((cold)) KERNEL long
cold_function (const int *a, const int *b, int n)
{
  long x = 0, y = 0;
  for (int i = 0; i < n; i++)
    {
      int p = a[i], q = b[i];
      if (p < q)
        x += p, y ^= q;
    }
  return x * y;
}

KERNEL int
expected_between_latches (const int *a, int n, int key)
{
  unsigned low = 0, high = n;
  while (low < high)
    {
      unsigned middle = (low + high) / 2;
      if (__builtin_expect (a[middle] < key, 1))
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* { dg-final { scan-tree-dump-times {branch sampled} 1 "gsalower-details" { target lp64 } } } */
/* { dg-final { scan-tree-dump {:26:\d+: missed: branch kept: the source says} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {:39:\d+: missed: branch kept: the source says} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {:52:\d+: missed: branch kept: the source says} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {:69:\d+: missed: branch kept: it is cold} "gsalower-details" } } */
/* { dg-final { scan-tree-dump-not {:82:\d+: optimized} "gsalower-details" } } */
