/* std::lower_bound in a table that fits the cache; regular keys ascend. */
#define RANDOM_ROUNDS 24
#define REGULAR_ROUNDS 80
#include "driver.h"
#include <algorithm>

enum
{
  N = 1 << 14,
  KEYS = 1 << 16
};
static int table[N], keys[KEYS];

KERNEL uint64_t
find_all (const int *sorted, int n, const int *wanted, int count)
{
  uint64_t total = 0;
  for (int i = 0; i < count; i++)
    total += std::lower_bound (sorted, sorted + n, wanted[i]) - sorted;
  return total;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    table[i] = 4 * i;
  for (int i = 0; i < KEYS; i++)
    keys[i] = draw_value (4 * N, i);
}

static uint64_t
run_round (long round)
{
  return find_all (table, N - round % 2, keys, KEYS);
}
