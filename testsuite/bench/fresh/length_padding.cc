/* A block of eight bytes whose first few are set to a pad byte.  */

#define ROUNDS 8000
#include "driver.h"

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t sum = 0;
  for (int i = 0; i < count; i++)
    {
      unsigned char block[8];
      memcpy (block, words + i, sizeof block);
      size_t pad = words[i] >> 29;
      memset (block, (int)pad, pad);
      uint64_t word;
      memcpy (&word, block, sizeof word);
      sum = sum * 3 + word;
    }
  return sum;
}
