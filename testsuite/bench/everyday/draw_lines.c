/* Bresenham's lines; regular lines are diagonals. */
#define RANDOM_ROUNDS 60
#define REGULAR_ROUNDS 100
#define PHASE_LENGTH 4096
#include "driver.h"

enum
{
  N = 1 << 13,
  SIDE = 128
};
static int ends[N][2];
static uint8_t canvas[SIDE][SIDE];

KERNEL void
draw (int dx, int dy)
{
  int x = 0, y = 0, error = dx - dy;
  while (x != dx || y != dy)
    {
      canvas[y][x]++;
      int twice = 2 * error;
      if (twice > -dy)
        {
          error -= dy;
          x++;
        }
      if (twice < dx)
        {
          error += dx;
          y++;
        }
    }
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    {
      ends[i][0] = draw_value (SIDE, 80);
      ends[i][1] = draw_value (SIDE, 80);
    }
}

static uint64_t
run_round (long round)
{
  for (int i = 0; i < N; i++)
    draw (ends[i][0], ends[i][1]);
  return canvas[round % 8][round % 8];
}
