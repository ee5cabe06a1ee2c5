/* Each of these partition loops gets rounds, and has the same effects.  */
/* { dg-do run } */
/* { dg-options "-Wall -Wextra -fplugin-arg-sroagsa-copy-limit=100000 -lm" } */

#include "support/partition.h"
#include <stdint.h>

/* clang-format off */

PARTITION (int, hoare_indices,
  int i = -1, j = n;
  HOARE_LOOP (a[i] < pivot, a[j] > pivot, SWAP (a[i], a[j]));
  return i * 1000 + j;)

PARTITION (int, wirth_indices,
  long i = 0, j = n - 1;
  WIRTH_LOOP (a[i] < pivot, pivot < a[j], SWAP (a[i], a[j]));
  return i * 1000 + j;)

PARTITION (char, guarded_pointers,
  char *i = a, *j = a + n - 1;
  GUARDED_LOOP (*i < pivot, *j >= pivot, SWAP (*i, *j));
  return i - a;)

PARTITION (int, downward_scan_first,
  int i = -1, j = n;
  for (;;)
    {
      while (a[--j] > pivot);
      while (a[++i] < pivot);
      if (i >= j)
        return j;
      SWAP (a[i], a[j]);
    })

/* The bounds may be inside the array, and then end a scan while the loop is
   open.  */
PARTITION (int, invariant_bounds,
  int i = 0, j = n - 1;
  int high = n - (n % 2 ? 0 : table[n] % n), low = n % 3 ? -1 : table[n] % n;
  for (;; i++, j--)
    {
      while (i < high && a[i] < pivot)
        i++;
      while (j > low && a[j] > pivot)
        j--;
      if (i >= j)
        return i * 1000 + j;
      SWAP (a[i], a[j]);
    })

PARTITION (int, unsigned_from_zero,
  unsigned i = -1, j = n;
  HOARE_LOOP (a[i] < pivot, a[j] > pivot, SWAP (a[i], a[j]));
  return j;)

/* The last index is UINT_MAX, or a little less.  */
PARTITION (int, unsigned_to_maximum,
  unsigned j = -(n % 12), i = j - n - 1;
  int *base = (int *)((uintptr_t)a - (i + 1) * sizeof *a);
  HOARE_LOOP (base[i] < pivot, base[j] > pivot, SWAP (base[i], base[j]));
  return j;)

/* The cursors are an odd distance apart if N is even.  The loop then leaves
   half of the elements untested, and those may be NaNs.  */
PARTITION (double, steps_of_two,
  int i = 0, j = n - 1;
  for (;; i += 2, j -= 2)
    {
      while (i <= j && a[i] < pivot)
        i += 2;
      while (i <= j && a[j] > pivot)
        j -= 2;
      if (i >= j)
        return i * 1000 + j;
      SWAP (a[i], a[j]);
    })

/* The swaps may move the pivot.  */
PARTITION (int, pivot_in_range,
  int *i = a + 1, *j = a + n - 2;
  const int *key = a + (n % 3 ? table[n] % n : n % 2 * (n - 1));
  GUARDED_LOOP (*i < *key, *j > *key, SWAP (*i, *j));
  return i - a;)

PARTITION (int, pivot_next_to_range,
  int i = 2 - n % 3, j = n - 1 - n % 5 % 3;
  const int *key = a + (n % 2 ? 1 : n - 2);
  GUARDED_LOOP (a[i] < *key, a[j] > *key, SWAP (a[i], a[j]));
  return i;)

PARTITION (record, records,
  record *i = a, *j = a + n - 1;
  WIRTH_LOOP (i->key < pivot.key, j->key > pivot.key, SWAP (*i, *j));
  return i - a;)

#define IS_LESS(x, y) \
  ((x).key < (y).key || ((x).key == (y).key && (x).minor_key < (y).minor_key))

PARTITION (record, two_keys,
  int i = -1, j = n;
  HOARE_LOOP (IS_LESS (a[i], pivot), IS_LESS (pivot, a[j]), SWAP (a[i], a[j]));
  return j;)

PARTITION (double, nan_keys,
  int i = -1, j = n;
  HOARE_LOOP (a[i] < pivot, a[j] > pivot, SWAP (a[i], a[j]));
  return j;)

PARTITION (double, inexact_keys,
  int i = 0, j = n - 1;
  pivot = 0x1p-9;
  GUARDED_LOOP (1 / a[i] < pivot, 1 / a[j] >= pivot, SWAP (a[i], a[j]));
  return j;)

PARTITION (char, parallel_array,
  static short values[MAX_COUNT], keys[MAX_COUNT];
  for (int k = 0; k < n; k++)
    keys[k] = a[k], values[k] = k;
  int i = 0, j = n - 1;
  WIRTH_LOOP (keys[i] < pivot, keys[j] > pivot,
              SWAP (keys[i], keys[j]); SWAP (values[i], values[j]));
  for (int k = 0; k < n; k++)
    table[k] = values[k];
  return j;)

PARTITION (char, indirect_keys,
  short indices[MAX_COUNT];
  for (int k = 0; k < n; k++)
    indices[k] = a[k];
  int i = -1, j = n, key = table[(int)pivot];
  HOARE_LOOP (table[indices[i]] < key, table[indices[j]] > key,
              SWAP (indices[i], indices[j]));
  for (int k = 0; k < n; k++)
    a[k] = indices[k];
  return j;)

PARTITION (int, carried_values,
  int i = -1, j = n;
  unsigned hash = 1, previous_hash = 2;
  HOARE_LOOP (a[i] < pivot, a[j] > pivot,
              SWAP (a[i], a[j]); SWAP (hash, previous_hash);
              hash = hash * 3 + a[i] + j);
  return hash ^ previous_hash * 5;)

PARTITION (int, adjacent_loops,
  int i = 0, j = n - 1;
  GUARDED_LOOP (a[i] < pivot, a[j] >= pivot, SWAP (a[i], a[j]));
  i = 0;
  GUARDED_LOOP (a[i] & 1, !(a[j] & 1), SWAP (a[i], a[j]));
  return i;)

/* { dg-final { scan-tree-dump-times {optimized: partition tests blocks} 19 "gsalower-details" { target { x86_64-*-* && lp64 } } } } */
