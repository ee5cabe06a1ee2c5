/* Binary search with an early exit in 128 MB; regular keys are close together.
 */
#define RANDOM_ROUNDS 3
#define REGULAR_ROUNDS 40
#include "driver.h"

enum
{
  N = 1 << 25,
  KEYS = 1 << 17
};
static int table[N], keys[KEYS];

KERNEL int
search (const int *a, int n, int key)
{
  int low = 0, high = n - 1;
  while (low <= high)
    {
      int mid = low + (high - low) / 2;
      if (a[mid] == key)
        return mid;
      if (a[mid] < key)
        low = mid + 1;
      else
        high = mid - 1;
    }
  return -1;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    table[i] = 3 * i;
}

static uint64_t
run_round (long round)
{
  uint64_t total = 0;
  for (int i = 0; i < KEYS; i++)
    keys[i] = draw_value (3 * N, round * KEYS + i);
  for (int i = 0; i < KEYS; i++)
    total += search (table, N, keys[i]);
  return total;
}
