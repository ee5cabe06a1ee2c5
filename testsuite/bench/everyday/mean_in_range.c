/* The mean and variance of the samples within a range; regular samples rise
   slowly.  */
#define RANDOM_ROUNDS 200
#define REGULAR_ROUNDS 1000
#include "driver.h"

enum
{
  N = 1 << 17
};
static double samples[N];

KERNEL double
compute_variance (const double *values, int count, double low, double high)
{
  double sum = 0, square_sum = 0;
  int inside_count = 0;
  for (int i = 0; i < count; i++)
    if (values[i] >= low && values[i] <= high)
      {
        sum += values[i];
        square_sum += values[i] * values[i];
        inside_count++;
      }
  return (square_sum - sum * sum / inside_count) / inside_count;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    samples[i] = draw_value (1024, i / 128);
}

static uint64_t
run_round (long round)
{
  return (uint64_t)compute_variance (samples, N, 200, 700 + round % 8);
}
