/* Keys of up to sixteen bytes copied into two zeroed words and mixed.  */

#define ROUNDS 8000
#include "driver.h"

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t sum = 0;
  for (int i = 0; i < count; i++)
    {
      struct
      {
        uint64_t low, high;
      } key = { 0, 0 };
      memcpy (&key, words + i, 1 + (size_t)(i >> 6) % 16);
      sum = (sum ^ key.low) * 5 + key.high;
    }
  return sum;
}
