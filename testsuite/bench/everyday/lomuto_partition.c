/* In-place partition; the regular input is sorted already.  */
#define RANDOM_ROUNDS 150
#define REGULAR_ROUNDS 600
#include "driver.h"

enum
{
  N = 1 << 17
};
static int input[N], work[N];

KERNEL int
partition (int *a, int n, int pivot)
{
  int boundary = 0;
  for (int i = 0; i < n; i++)
    if (a[i] < pivot)
      {
        int value = a[i];
        a[i] = a[boundary];
        a[boundary++] = value;
      }
  return boundary;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    input[i] = draw_value (N, i);
}

static uint64_t
run_round (long round)
{
  memcpy (work, input, sizeof work);
  return partition (work, N, N / 2 + round) + work[round];
}
