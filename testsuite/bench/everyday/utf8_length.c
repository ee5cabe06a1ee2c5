/* Bytes that code points need in UTF-8; the regular text is ASCII. */
#define RANDOM_ROUNDS 200
#define REGULAR_ROUNDS 1000
#include "driver.h"

enum
{
  N = 1 << 17
};
static uint32_t points[N];

KERNEL size_t
encoded_length (const uint32_t *p, size_t n)
{
  size_t length = 0;
  for (size_t i = 0; i < n; i++)
    {
      if (p[i] < 0x80)
        length += 1;
      else if (p[i] < 0x800)
        length += 2;
      else if (p[i] < 0x10000)
        length += 3;
      else
        length += 4;
    }
  return length;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    points[i] = 0x41u << 4 * draw_value (4, 0);
}

static uint64_t
run_round (long round)
{
  return encoded_length (points, N - round % 16);
}
