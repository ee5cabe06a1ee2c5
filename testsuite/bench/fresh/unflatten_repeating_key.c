/* Adds a repeating key to a stream of words.  */

#define ROUNDS 40000
#include "driver.h"

OPAQUE void
kernel_encode (uint32_t *output, const uint32_t *input, int count,
               const uint32_t *key, int key_length)
{
  int position = 0;
  for (int i = 0; i < count; i++)
    {
      output[i] = input[i] + key[position];
      position = position + 1 < key_length ? position + 1 : 0;
    }
}

uint64_t
kernel (const uint32_t *words, int count)
{
  static uint32_t encoded[COUNT];
  kernel_encode (encoded, words, count, words + 5, 13);
  return (uint64_t)encoded[count - 1] + encoded[count / 3];
}
