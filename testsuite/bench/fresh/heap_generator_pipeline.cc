/* One std::generator consumes another.  */

#define ROUNDS 10000
#include "driver.h"
#include <generator>

static std::generator<uint32_t>
read_words (const uint32_t *words, int count)
{
  for (int i = 0; i < count; i++)
    co_yield words[i];
}

static std::generator<uint32_t>
accumulate_words (const uint32_t *words, int count)
{
  uint32_t total = 0;
  for (uint32_t word : read_words (words, count))
    co_yield total += word >> 8;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t sum = 0;
  for (int i = 0; i < count; i += 16)
    for (uint32_t total : accumulate_words (words + i, 16))
      sum = sum * 3 + total;
  return sum;
}
