/* A median filter sorts a copy of each window.  */

#define ROUNDS 1000
#include "driver.h"
#include <algorithm>
#include <vector>

OPAQUE static uint32_t
find_median (const uint32_t *samples, int count)
{
  std::vector<uint32_t> window (samples, samples + count);
  std::sort (window.begin (), window.end ());
  return window[count / 2];
}

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t sum = 0;
  for (int i = 0; i < count; i++)
    sum = sum * 3 + find_median (words + i, i < count / 2 ? 3 : 5);
  return sum;
}
