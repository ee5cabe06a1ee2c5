/* Drawing spans through a depth buffer; the regular spans are all hidden.  */
#define RANDOM_ROUNDS 150
#define REGULAR_ROUNDS 800
#include "driver.h"

enum
{
  N = 1 << 17
};
enum
{
  WIDTH = 128
};
static uint16_t depths[N], initial_buffer[N], buffer[N];
static uint32_t colors[N];

KERNEL void
draw_spans (const uint16_t *z, uint16_t *nearest, uint32_t *out, int rows,
            int width)
{
  for (int y = 0; y < rows; y++)
    for (int x = y * width; x < (y + 1) * width; x++)
      if (z[x] < nearest[x])
        nearest[x] = z[x], out[x] = y;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    depths[i] = draw_value (1000, 900), initial_buffer[i] = 500;
}

static uint64_t
run_round (long round)
{
  memcpy (buffer, initial_buffer, sizeof buffer);
  draw_spans (depths, buffer, colors, N / WIDTH, WIDTH - round % 2);
  return colors[N / 2 + round] + buffer[round];
}
