/* A unique_ptr to an object with a fixed-size vector inside, for each record.
 */

#define ROUNDS 20000
#include "driver.h"
#include <memory>
#include <vector>

struct Histogram
{
  std::vector<uint16_t> bins = std::vector<uint16_t> (4);
  uint32_t total = 0;
};

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t sum = 0;
  for (int i = 0; i < count; i += 4)
    {
      auto histogram = std::make_unique<Histogram> ();
      for (int k = 0; k < 4; k++)
        {
          histogram->bins[words[i + k] >> 30]++;
          histogram->total += words[i + k] & 255;
        }
      sum = sum * 3 + histogram->bins[words[i] & 3] + histogram->total;
    }
  return sum;
}
