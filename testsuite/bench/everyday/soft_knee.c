/* An audio compressor's gain curve; the regular signal is a slow ramp.  */
#define RANDOM_ROUNDS 200
#define REGULAR_ROUNDS 1000
#include "driver.h"

enum
{
  N = 1 << 17
};
static float signal[N], compressed[N];

KERNEL void
compress_signal (float *output, const float *input, int count, float threshold)
{
  for (int i = 0; i < count; i++)
    {
      float level = input[i];
      if (level > threshold)
        level = threshold + (level - threshold) / 4;
      else if (level < -threshold)
        level = -threshold + (level + threshold) / 4;
      output[i] = level;
    }
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    signal[i] = (float)draw_value (1024, i / 128) - 512;
}

static uint64_t
run_round (long round)
{
  compress_signal (compressed, signal, N, 200);
  return (uint64_t)(4 * compressed[round * 97 % N] + 4096);
}
