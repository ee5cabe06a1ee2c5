/* Totals of rises and falls in a series; the regular series only rises.  */
#define RANDOM_ROUNDS 200
#define REGULAR_ROUNDS 800
#include "driver.h"

enum
{
  N = 1 << 17
};
static int64_t prices[N];

KERNEL uint64_t
sum_changes (const int64_t *p, int n)
{
  int64_t gain = 0, loss = 0, streak = 0;
  for (int i = 1; i < n; i++)
    if (p[i] > p[i - 1])
      gain += p[i] - p[i - 1], streak++;
    else
      loss += (p[i - 1] - p[i]) * streak, streak = 0;
  return gain * 3 + loss + streak;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    prices[i] = draw_value (N, i);
}

static uint64_t
run_round (long round)
{
  return sum_changes (prices, N - round % 16);
}
