/* A binary range decoder with one adaptive context; the regular stream is
 * zeros. */
#define RANDOM_ROUNDS 24
#define REGULAR_ROUNDS 80
#include "driver.h"

enum
{
  N = 1 << 16
};
static uint8_t stream[N + 8];

KERNEL uint64_t
decode (const uint8_t *in, const uint8_t *end, int bits)
{
  uint32_t range = 0xffffffff, code = 0, probability = 1024;
  uint64_t output = 0;
  while (bits-- && in < end)
    {
      uint32_t bound = (range >> 11) * probability;
      if (code < bound)
        {
          range = bound;
          probability += (2048 - probability) >> 5;
          output = output * 3;
        }
      else
        {
          range -= bound;
          code -= bound;
          probability -= probability >> 5;
          output = output * 3 + 1;
        }
      if (range < 1u << 24)
        {
          range <<= 8;
          code = code << 8 | *in++;
        }
      probability = (probability * 3 + 1024) / 4;
    }
  return output;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    stream[i] = draw_value (256, 0);
}

static uint64_t
run_round (long round)
{
  return decode (stream + round % 8, stream + N, 7 * N);
}
