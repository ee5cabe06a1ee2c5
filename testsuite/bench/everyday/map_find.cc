/* Lookups in a std::map of 100,000 keys; regular keys ascend. */
#define RANDOM_ROUNDS 8
#define REGULAR_ROUNDS 40
#include "driver.h"
#include <map>

enum
{
  N = 100000
};
static std::map<int, int> map;
static int keys[N];

KERNEL uint64_t
look_up (const std::map<int, int> &m, const int *key, int n)
{
  uint64_t total = 0;
  for (int i = 0; i < n; i++)
    {
      auto found = m.find (key[i]);
      total += found == m.end () ? 0 : found->second;
    }
  return total;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    {
      map[i] = i % 7;
      keys[i] = draw_value (N, i);
    }
}

static uint64_t
run_round (long round)
{
  return look_up (map, keys, N - round % 4);
}
