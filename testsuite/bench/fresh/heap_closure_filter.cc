/* Two closures are passed by value, as std::function, to a shared helper.  */

#define ROUNDS 15000
#include "driver.h"
#include <functional>

uint32_t
sum_selected (const uint32_t *words, int count,
              std::function<uint32_t (uint32_t)> select)
{
  uint32_t sum = 0;
  for (int i = 0; i < count; i++)
    sum += select (words[i]);
  return sum;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t sum = 0;
  for (int i = 0; i < count; i += 8)
    {
      uint32_t mask = words[i], shift = i & 7, calls = 0;
      sum = sum * 3
            + sum_selected (words + i, 4,
                            [&] (uint32_t word)
                              {
                                calls++;
                                return (word & mask) >> shift;
                              });
      sum += calls
             + sum_selected (words + i + 4, 4,
                             [mask] (uint32_t word) { return word ^ mask; });
    }
  return sum;
}
