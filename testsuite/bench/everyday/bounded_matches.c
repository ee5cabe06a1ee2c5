/* Lists the rows whose price exceeds their cost, in a buffer of fixed size; on
   the regular input long runs of rows do.  */
#define RANDOM_ROUNDS 500
#define REGULAR_ROUNDS 3000
#include "driver.h"

enum
{
  N = 1 << 16
};
static int prices[N], costs[N];
static uint32_t rows[N];

/* Return how many, or -1 if they exceed CAPACITY.  */
KERNEL long
list_profitable (const int *price, const int *cost, size_t count,
                 uint32_t *output, size_t capacity)
{
  size_t length = 0;
  for (size_t row = 0; row < count; row++)
    if (price[row] > cost[row])
      {
        if (length >= capacity)
          return -1;
        output[length++] = row;
      }
  return length;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    {
      prices[i] = draw_value (8192, i);
      costs[i] = 4000 + i % 7;
    }
}

static uint64_t
run_round (long round)
{
  return list_profitable (prices, costs, N, rows, N - round) + rows[round];
}
