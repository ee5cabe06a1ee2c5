/* Replacing the top of a std::priority_queue; regular keys descend. */
#define RANDOM_ROUNDS 16
#define REGULAR_ROUNDS 30
#include "driver.h"
#include <queue>

enum
{
  N = 1 << 16
};
static unsigned keys[N];

KERNEL uint64_t
churn (const unsigned *key, int n)
{
  std::priority_queue<unsigned> queue (key, key + 4096);
  uint64_t total = 0;
  for (int i = 4096; i < n; i++)
    {
      total += queue.top ();
      unsigned lower = queue.top () - key[i];
      queue.pop ();
      queue.push (lower);
    }
  return total;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    keys[i] = i < 4096 ? (1u << 31) - i : draw_value (8192, 4096);
}

static uint64_t
run_round (long round)
{
  return churn (keys, N - round % 4);
}
