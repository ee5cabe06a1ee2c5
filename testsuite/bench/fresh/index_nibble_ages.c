/* Four 16-bit ages, reset by index and aged as one word.  */

#define ROUNDS 10000
#include "driver.h"

uint64_t
kernel (const uint32_t *words, int count)
{
  union
  {
    uint16_t way[4];
    uint64_t all;
  } ages = { { 0, 1, 2, 3 } };
  uint64_t sum = 0;
  for (int i = 0; i < count; i++)
    {
      ages.way[words[i] >> 30] = 0;
      ages.all += 0x0001000100010001;
      sum += ages.all >> 7;
    }
  return sum;
}
