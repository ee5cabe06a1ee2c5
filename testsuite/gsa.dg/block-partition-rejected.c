/* Each of these partition loops is rejected, for the reason that precedes it.
   Rounds would change the effects of most of them.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-copy-limit=100000 -lm" } */

#include "support/partition.h"

/* clang-format off */

/* { dg-final { scan-tree-dump-not {optimized: partition} "gsalower-details" } } */

/* { dg-final { scan-tree-dump-times {partition keeps its branches: the loop may end before} 3 "gsalower-details" { target { x86_64-*-* && lp64 } } } } */

PARTITION (int, limited_swaps,
  int i = -1, j = n, count = 0;
  HOARE_LOOP (a[i] < pivot, a[j] > pivot,
              SWAP (a[i], a[j]); if (++count == 20) break);
  return j;)

PARTITION (int, skipped_elements,
  int i = 0, j = n - 1;
  GUARDED_LOOP (a[i] < pivot, a[j] > pivot, SWAP (a[i], a[j]); i++);
  return j;)

PARTITION (int, repeated_tests,
  int i = 0, j = n - 1;
  while (i < j)
    {
      while (i < j && a[j] >= pivot)
        j--;
      while (i < j && a[i] < pivot)
        i++;
      SWAP (a[i], a[j]);
    }
  return j;)

/* { dg-final { scan-tree-dump-times {partition keeps its branches: the scans are not known} 3 "gsalower-details" { target { x86_64-*-* && lp64 } } } } */

PARTITION (int, different_divisors,
  int i = 0, j = n - 1;
  GUARDED_LOOP (a[i] % 3 < 1, a[j] % 5 > 1, SWAP (a[i], a[j]));
  return j;)

PARTITION (record, different_members,
  int i = 0, j = n - 1;
  GUARDED_LOOP (a[i].key < pivot.key, a[j].index > pivot.key,
                SWAP (a[i], a[j]));
  return j;)

PARTITION (int, moving_pivot,
  int i = 0, j = n - 1;
  GUARDED_LOOP (a[i] < pivot, a[j] > pivot, SWAP (a[i], a[j]); pivot++);
  return j;)

/* { dg-final { scan-tree-dump-times {partition keeps its branches: a store may change} 4 "gsalower-details" { target { x86_64-*-* && lp64 } } } } */

PARTITION (int, store_above_cursor,
  int i = 0, j = n - 1;
  GUARDED_LOOP (a[i] < pivot, a[j] > pivot, SWAP (a[i], a[j]); a[i + 1] ^= 512);
  return j;)

PARTITION (int, store_below_cursor,
  int *i = a, *j = a + n - 1;
  GUARDED_LOOP (*i < pivot, *j > pivot, SWAP (*i, *j); j[-1] ^= 512);
  return j - a;)

PARTITION (int, keys_in_array,
  int i = 0, j = n - 1;
  GUARDED_LOOP (a[a[i] % n] < pivot, a[a[j] % n] > pivot, SWAP (a[i], a[j]));
  return j;)

PARTITION (int, overlapping_parallel_array,
  int i = 0, j = n - 3, *values = a + n % 3;
  GUARDED_LOOP (a[i] < pivot, a[j] > pivot, SWAP (values[i], values[j]));
  return j;)

/* { dg-final { scan-tree-dump-times {partition keeps its branches: the loop has a branch or variable} 6 "gsalower-details" { target { x86_64-*-* && lp64 } } } } */

PARTITION (int, sum_in_scan,
  int i = -1, j = n, sum = 0;
  HOARE_LOOP ((sum += a[i], a[i] < pivot), a[j] > pivot, SWAP (a[i], a[j]));
  return sum;)

PARTITION (char, store_in_scan,
  static short keys[MAX_COUNT];
  for (int k = 0; k < n; k++)
    keys[k] = a[k];
  int i = -1, j = n;
  HOARE_LOOP (keys[i] < pivot, (table[j] = i, keys[j] > pivot),
              SWAP (keys[i], keys[j]));
  return j;)

PARTITION (int, conditional_swap,
  int i = 0, j = n - 1;
  GUARDED_LOOP (a[i] < pivot, a[j] > pivot,
                if ((a[i] ^ a[j]) & 1) SWAP (a[i], a[j]));
  return j;)

/* Only the downward scan signals on a NaN.  */
PARTITION (double, one_signaling_scan,
  int i = 0, j = n - 1;
  GUARDED_LOOP (a[i] != pivot, a[j] > pivot, SWAP (a[i], a[j]));
  return j;)

/* A return from the rounds would repeat the increments of SIDE_TABLE.  */
#define INCREMENT_BEFORE_SCAN(name, ...) \
  PARTITION (int, name, \
    int i = -1, j = n, limit = n / 8, count = 0; \
    for (;;) \
      { \
        while (a[++i] < pivot); \
        if (i < limit) \
          count++; \
        else \
          __VA_ARGS__; \
        while (a[--j] > pivot); \
        if (i >= j) \
          return j * 1000 + count; \
        SWAP (a[i], a[j]); \
      })

INCREMENT_BEFORE_SCAN (store_between_scans, side_table[n]++)
/* In reverse postorder, the body of this loop follows the downward scan.  */
INCREMENT_BEFORE_SCAN (loop_between_scans,
  for (int k = 0;; k++)
    {
      if (k == n)
        break;
      side_table[k]++;
    })

/* { dg-final { scan-tree-dump-times {partition keeps its branches: the loop has a call} 2 "gsalower-details" { target { x86_64-*-* && lp64 } } } } */

KERNEL void
count_call (int index)
{
  side_table[index]++;
}

PARTITION (int, call_after_swap,
  int i = -1, j = n;
  HOARE_LOOP (a[i] < pivot, a[j] > pivot, SWAP (a[i], a[j]); count_call (i));
  return j;)

PARTITION (int, volatile_keys,
  volatile int *keys = a;
  int i = -1, j = n;
  HOARE_LOOP (keys[i] < pivot, keys[j] > pivot, SWAP (a[i], a[j]));
  return j;)
