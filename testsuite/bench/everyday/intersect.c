/* Size of the intersection of two sorted sets; the regular sets alternate. */
#define RANDOM_ROUNDS 100
#define REGULAR_ROUNDS 600
#include "driver.h"

enum
{
  N = 1 << 17
};
static unsigned left[N], right[N];

KERNEL size_t
common (const unsigned *a, size_t n, const unsigned *b, size_t m)
{
  size_t i = 0, j = 0, count = 0;
  while (i < n && j < m)
    {
      if (a[i] < b[j])
        {
          i++;
        }
      else if (a[i] > b[j])
        {
          j++;
        }
      else
        {
          count++;
          i++;
          j++;
        }
    }
  return count;
}

static void
fill_input (void)
{
  for (int i = 1; i < N; i++)
    {
      left[i] = left[i - 1] + 1 + draw_value (4, 1);
      right[i] = right[i - 1] + 1 + draw_value (4, i > 1);
    }
}

static uint64_t
run_round (long round)
{
  return common (left, N - round % 8, right, N);
}
