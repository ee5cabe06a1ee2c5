/* Statistics shown to a callback now and then, inside a try block.  */

#define ROUNDS 20000
#include "driver.h"

struct Stats
{
  double mean = 0;
  float peak = 0;
  uint64_t hash = 1;
};
static double shown;
OPAQUE static void
show (const Stats &stats)
{
  shown += stats.mean + stats.peak;
  if (stats.hash == 0)
    throw 1;
}
static void (*volatile hook) (const Stats &) = show;

uint64_t
kernel (const uint32_t *words, int count)
{
  Stats stats;
  try
    {
      for (int i = 0; i < count; i++)
        {
          stats.mean += words[i] >> 24;
          stats.peak += (float)(words[i] & 3);
          stats.hash = (stats.hash ^ words[i]) * 3;
          if (i % 512 == 511)
            hook (stats);
        }
    }
  catch (int)
    {
      return stats.hash;
    }
  return stats.hash + (uint64_t)(stats.mean + stats.peak + shown);
}
