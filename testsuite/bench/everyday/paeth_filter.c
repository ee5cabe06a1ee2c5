/* Undoing PNG's Paeth filter; the regular image is flat. */
#define RANDOM_ROUNDS 150
#define REGULAR_ROUNDS 400
#include "driver.h"

enum
{
  N = 1 << 17
};
static uint8_t residue[N], above[N], pixels[N];

KERNEL void
unfilter (const uint8_t *in, const uint8_t *up, size_t n, uint8_t *out)
{
  int left = 0, corner = 0;
  for (size_t i = 0; i < n; i++)
    {
      int top = up[i], guess = left + top - corner, nearest;
      int a = abs (guess - left), b = abs (guess - top),
          c = abs (guess - corner);
      if (a <= b && a <= c)
        nearest = left;
      else if (b <= c)
        nearest = top;
      else
        nearest = corner;
      left = out[i] = in[i] + nearest;
      corner = top;
    }
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    {
      residue[i] = draw_value (256, 0);
      above[i] = draw_value (256, 99);
    }
}

static uint64_t
run_round (long round)
{
  unfilter (residue, above, N - round % 16, pixels);
  return pixels[N / 2 + round];
}
