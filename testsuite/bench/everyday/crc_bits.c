/* A CRC, one bit at a time; the regular message is zeros. */
#define RANDOM_ROUNDS 60
#define REGULAR_ROUNDS 120
#include "driver.h"

enum
{
  N = 1 << 16
};
static uint8_t message[N];

KERNEL uint16_t
crc16 (const uint8_t *p, size_t n)
{
  uint16_t crc = 0;
  while (n--)
    {
      crc ^= *p++ << 8;
      for (int bit = 0; bit < 8; bit++)
        {
          if (crc & 0x8000)
            crc = crc << 1 ^ 0x1021;
          else
            crc <<= 1;
        }
    }
  return crc;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    message[i] = draw_value (256, 0);
}

static uint64_t
run_round (long round)
{
  return crc16 (message, N - round % 16);
}
