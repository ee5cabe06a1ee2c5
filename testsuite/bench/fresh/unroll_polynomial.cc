/* A polynomial with run-time coefficients at each sample, by Horner's rule. */

#define ROUNDS 12000
#include "driver.h"

uint64_t
kernel (const uint32_t *words, int count)
{
  const uint32_t *coefficients = words + count;
  uint64_t total = 0;
  for (int i = 0; i < count; i++)
    {
      uint64_t value = 0;
      for (int degree = 0; degree < 6; degree++)
        value = (value * words[i] >> 8) + coefficients[degree];
      total ^= value;
    }
  return total;
}
