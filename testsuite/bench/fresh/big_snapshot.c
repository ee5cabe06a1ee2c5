/* A large record copied whole, of which one indexed element is read.  */

#define ROUNDS 5000
#include "driver.h"

struct record
{
  uint32_t id, scores[96], flags;
};

OPAQUE uint32_t
kernel_score (const struct record *source, unsigned which)
{
  struct record snapshot = *source;
  return snapshot.scores[which % 96] + snapshot.flags;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  static struct record record;
  uint64_t sum = 0;
  memcpy (&record, words, sizeof record);
  for (int i = 0; i < count; i++)
    sum += kernel_score (&record, words[i]);
  return sum;
}
