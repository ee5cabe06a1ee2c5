/* Two cursors that close in on a sum; the regular array is evenly spaced. */
#define RANDOM_ROUNDS 200
#define REGULAR_ROUNDS 800
#include "driver.h"

enum
{
  N = 1 << 17
};
static int values[N];

KERNEL uint64_t
pairs_below (const int *a, int n, int limit)
{
  uint64_t count = 0;
  for (int low = 0, high = n - 1; low < high;)
    {
      if (a[low] + a[high] < limit)
        {
          count += high - low;
          low++;
        }
      else
        {
          high--;
        }
    }
  return count;
}

static void
fill_input (void)
{
  for (int i = 1; i < N; i++)
    values[i] = values[i - 1] + draw_value (16, 8);
}

static uint64_t
run_round (long round)
{
  return pairs_below (values, N, values[N - 1] + round % 8);
}
