/* Big-endian fields of three and five bytes, read by one loop.  */

#define ROUNDS 30000
#include "driver.h"

static uint64_t
read_field (const uint8_t **cursor, int width)
{
  uint64_t value = 0;
  while (width--)
    value = value << 8 | *(*cursor)++;
  return value;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  const uint8_t *cursor = (const uint8_t *)words;
  uint64_t total = 0;
  for (int i = 0; i < count / 2; i++)
    {
      uint64_t length = read_field (&cursor, 3);
      total += read_field (&cursor, 5) ^ length;
    }
  return total;
}
