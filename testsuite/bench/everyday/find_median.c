/* Wirth's selection of a median; the regular input is sorted already.  */
#define RANDOM_ROUNDS 200
#define REGULAR_ROUNDS 3000
#include "driver.h"

enum
{
  N = 1 << 16
};
static uint16_t input[N], work[N];

KERNEL uint16_t
select_rank (uint16_t *values, long count, long rank)
{
  for (long low = 0, high = count - 1; low < high;)
    {
      uint16_t pivot = values[rank];
      long i = low, j = high;
      do
        {
          while (values[i] < pivot)
            i++;
          while (pivot < values[j])
            j--;
          if (i <= j)
            {
              uint16_t saved = values[i];
              values[i++] = values[j];
              values[j--] = saved;
            }
        }
      while (i <= j);
      if (j < rank)
        low = i;
      if (rank < i)
        high = j;
    }
  return values[rank];
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    input[i] = draw_value (1 << 16, i);
}

static uint64_t
run_round (long round)
{
  memcpy (work, input, sizeof work);
  return select_rank (work, N, N / 2 + round % 1000);
}
