/* The nearest of a few centres, as in k-means; regular points are all in one
 * cluster. */
#define RANDOM_ROUNDS 60
#define REGULAR_ROUNDS 150
#include "driver.h"

enum
{
  N = 1 << 16,
  CENTRES = 6
};
struct point
{
  int x, y;
};
static struct point points[N], centres[CENTRES];

KERNEL uint64_t
assign (const struct point *p, size_t n, const struct point *c, int k)
{
  uint64_t total = 0;
  for (size_t i = 0; i < n; i++)
    {
      int best = 0, least = 1 << 30;
      for (int j = 0; j < k; j++)
        {
          int dx = p[i].x - c[j].x, dy = p[i].y - c[j].y;
          int squared = dx * dx + dy * dy;
          if (squared < least)
            {
              least = squared;
              best = j;
            }
        }
      total += best + least;
    }
  return total;
}

static void
fill_input (void)
{
  for (int j = 0; j < CENTRES; j++)
    centres[j] = (struct point){ 150 + j % 3 * 350, 250 + j / 3 * 500 };
  for (int i = 0; i < N; i++)
    points[i] = (struct point){ draw_value (1000, 480 + i % 40),
                                draw_value (1000, 250) };
}

static uint64_t
run_round (long round)
{
  return assign (points, N, centres, CENTRES - round % 2);
}
