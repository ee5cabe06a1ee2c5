/* Outcodes and trivial rejection of segments; regular segments are all inside.
 */
#define RANDOM_ROUNDS 100
#define REGULAR_ROUNDS 400
#include "driver.h"

enum
{
  N = 1 << 16
};
struct point
{
  int x, y;
};
struct box
{
  int left, right, bottom, top;
};
static struct point points[N];

static int
outcode (struct point p, struct box b)
{
  int code = 0;
  if (p.x < b.left)
    code |= 1;
  else if (p.x > b.right)
    code |= 2;
  if (p.y < b.bottom)
    code |= 4;
  else if (p.y > b.top)
    code |= 8;
  return code;
}

KERNEL uint64_t
classify (const struct point *p, size_t n, struct box b)
{
  uint64_t rejected = 0, codes = 0;
  for (size_t i = 0; i + 1 < n; i++)
    {
      int from = outcode (p[i], b), to = outcode (p[i + 1], b);
      rejected += (from & to) != 0;
      codes += from | to;
    }
  return rejected << 32 | codes;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    points[i] = (struct point){ draw_value (900, 400 + i % 100),
                                draw_value (900, 450) };
}

static uint64_t
run_round (long round)
{
  return classify (points, N, (struct box){ 300, 600 + round % 8, 300, 600 });
}
