/* Bottom-up merge sort of records; the regular input is sorted already. */
#define RANDOM_ROUNDS 16
#define REGULAR_ROUNDS 120
#include "driver.h"

enum
{
  N = 1 << 16
};
struct record
{
  int key, payload;
};
static struct record input[N], first[N], second[N];

KERNEL struct record *
merge_sort (struct record *from, struct record *to, int n)
{
  for (int width = 1; width < n; width *= 2)
    {
      for (int low = 0; low < n; low += 2 * width)
        {
          int i = low, mid = low + width, j = mid, high = mid + width, k = low;
          while (i < mid && j < high)
            {
              if (from[j].key < from[i].key)
                to[k++] = from[j++];
              else
                to[k++] = from[i++];
            }
          while (i < mid)
            to[k++] = from[i++];
          while (j < high)
            to[k++] = from[j++];
        }
      struct record *swap = from;
      from = to;
      to = swap;
    }
  return from;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    input[i] = (struct record){ draw_value (1 << 30, i), i };
}

static uint64_t
run_round (long round)
{
  for (int i = 0; i < N; i++)
    first[i] = input[i];
  return merge_sort (first, second, N)[round % N].payload;
}
