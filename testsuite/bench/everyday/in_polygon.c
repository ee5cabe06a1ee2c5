/* The winding number of a polygon; the regular one is convex. */
#define RANDOM_ROUNDS 200
#define REGULAR_ROUNDS 700
#include "driver.h"

enum
{
  N = 1 << 16
};
struct point
{
  int x, y;
};
static struct point corners[N];

KERNEL int
winding (const struct point *p, int n, struct point at)
{
  int turns = 0;
  for (int i = 0; i + 1 < n; i++)
    {
      struct point a = p[i], b = p[i + 1];
      long side = (long)(b.x - a.x) * (at.y - a.y)
                  - (long)(at.x - a.x) * (b.y - a.y);
      if (a.y <= at.y)
        {
          if (b.y > at.y && side > 0)
            turns++;
        }
      else if (b.y <= at.y && side < 0)
        {
          turns--;
        }
    }
  return turns;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    corners[i]
        = (struct point){ draw_value (N, abs (N / 2 - i)), draw_value (N, i) };
}

static uint64_t
run_round (long round)
{
  return winding (corners, N, (struct point){ N / 4 + round, N / 2 });
}
