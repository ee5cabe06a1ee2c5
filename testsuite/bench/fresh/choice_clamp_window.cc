/* std::clamp and std::max return references into two local structs.  */

#define ROUNDS 20000
#include "driver.h"
#include <algorithm>

struct Window
{
  long low, high, level;
};

uint64_t
kernel (const uint32_t *words, int count)
{
  Window inner{ 1000, 3000000, 0 }, outer{ 10, 4000000, 5 };
  uint64_t sum = 0;
  for (int i = 0; i < count; i++)
    {
      struct
      {
        long value, bias;
      } sample{ words[i] >> 10, i };
      const long &held = std::clamp (sample.value, inner.low, inner.high);
      const long &top = std::max (held, std::min (outer.level, outer.high));
      sample.bias += 3;
      sum += top + sample.bias;
      outer.level = (top + held) >> 2;
    }
  return sum;
}
