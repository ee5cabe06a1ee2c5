/* Run-length encoding; the regular runs are long.  */
#define RANDOM_ROUNDS 200
#define REGULAR_ROUNDS 1000
#include "driver.h"

enum
{
  N = 1 << 17
};
static uint8_t pixels[N];
static uint32_t runs[N];

KERNEL size_t
encode_runs (const uint8_t *in, size_t n, uint32_t *out)
{
  size_t count = 0;
  uint32_t length = 1;
  for (size_t i = 1; i < n; i++)
    if (in[i] == in[i - 1])
      length++;
    else
      out[count++] = length, length = 1;
  return count;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    pixels[i] = draw_value (2, i / 500);
}

static uint64_t
run_round (long round)
{
  return encode_runs (pixels, N - round % 16, runs) + runs[round % 64];
}
