/* std::sort of records by a float key; the regular input is sorted already. */
#define RANDOM_ROUNDS 30
#define REGULAR_ROUNDS 200
#include "driver.h"
#include <algorithm>

enum
{
  N = 1 << 16
};

struct sprite
{
  float depth;
  uint32_t texture, flags;
};
static sprite input[N], work[N];

KERNEL void
sort_by_depth (sprite *sprites, int count)
{
  std::sort (sprites, sprites + count, [] (const sprite &a, const sprite &b)
               { return a.depth < b.depth; });
}

static void
fill_input (void)
{
  for (uint32_t i = 0; i < N; i++)
    input[i] = { (float)draw_value (1 << 20, i), i, i & 7 };
}

static uint64_t
run_round (long round)
{
  std::copy (input, input + N, work);
  sort_by_depth (work, N);
  return work[round].texture;
}
