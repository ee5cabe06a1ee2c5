/* std::stable_sort of integers; the regular input is sorted already. */
#define RANDOM_ROUNDS 20
#define REGULAR_ROUNDS 150
#include "driver.h"
#include <algorithm>

enum
{
  N = 1 << 16
};
static int input[N], work[N];

KERNEL void
sort (int *a, int n)
{
  std::stable_sort (a, a + n);
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    input[i] = draw_value (1 << 30, i);
}

static uint64_t
run_round (long round)
{
  std::copy (input, input + N, work);
  sort (work, N);
  return work[round];
}
