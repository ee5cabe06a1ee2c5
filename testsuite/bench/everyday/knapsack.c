/* The 0/1 knapsack, with the item chosen; regular items are all alike. */
#define RANDOM_ROUNDS 30
#define REGULAR_ROUNDS 40
#define PHASE_LENGTH 128
#include "driver.h"

enum
{
  N = 256,
  ROOM = 1 << 14
};
static int weights[N], worths[N], best[ROOM], chosen[ROOM];

KERNEL int
pack (int n)
{
  for (int room = 0; room < ROOM; room++)
    best[room] = chosen[room] = 0;
  for (int i = 0; i < n; i++)
    {
      for (int room = ROOM - 1; room >= weights[i]; room--)
        {
          int worth = best[room], item = chosen[room];
          int with = best[room - weights[i]] + worths[i];
          if (with > worth)
            {
              worth = with;
              item = i;
            }
          best[room] = worth;
          chosen[room] = item;
        }
    }
  return best[ROOM - 1] + chosen[ROOM - 1];
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    {
      weights[i] = 1 + draw_value (400, 100);
      worths[i] = 3 * weights[i] + draw_value (4, 0);
    }
}

static uint64_t
run_round (long round)
{
  return pack (N - round % 2);
}
