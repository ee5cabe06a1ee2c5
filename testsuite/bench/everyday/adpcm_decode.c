/* IMA-style ADPCM decoding; the regular codes have a short period. */
#define RANDOM_ROUNDS 80
#define REGULAR_ROUNDS 300
#include "driver.h"

enum
{
  N = 1 << 17
};
static uint8_t codes[N];
static int16_t samples[N];
static int steps[89];
static const int8_t moves[8] = { -1, -1, -1, -1, 2, 4, 6, 8 };

KERNEL void
decode (const uint8_t *in, size_t n, int16_t *out)
{
  int value = 0, index = 0;
  for (size_t i = 0; i < n; i++)
    {
      int code = in[i], step = steps[index], change = step >> 3;
      if (code & 4)
        change += step;
      if (code & 2)
        change += step >> 1;
      if (code & 1)
        change += step >> 2;
      if (code & 8)
        value -= change;
      else
        value += change;
      if (value > 32767)
        value = 32767;
      else if (value < -32768)
        value = -32768;
      index += moves[code & 7];
      if (index < 0)
        index = 0;
      else if (index > 88)
        index = 88;
      out[i] = value;
    }
}

static void
fill_input (void)
{
  for (int i = 0; i < 89; i++)
    steps[i] = 7 + i * i / 8;
  for (int i = 0; i < N; i++)
    codes[i] = draw_value (16, i * 9);
}

static uint64_t
run_round (long round)
{
  decode (codes, N - round % 16, samples);
  return samples[N / 2 + round];
}
