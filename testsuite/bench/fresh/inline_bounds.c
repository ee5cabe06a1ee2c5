/* Two bounding boxes that follow their points, updated by value.  */

#define ROUNDS 3000
#include "driver.h"

struct point
{
  int x, y, z;
};

struct box
{
  struct point low, high;
};

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

static struct box
follow (struct box b, struct point p, int decay)
{
  struct point size
      = { b.high.x - b.low.x, b.high.y - b.low.y, b.high.z - b.low.z };
  b.low.x = MIN (b.low.x + (size.x * decay >> 8), p.x);
  b.low.y = MIN (b.low.y + (size.y * decay >> 8), p.y);
  b.low.z = MIN (b.low.z + (size.z * decay >> 8), p.z);
  b.high.x = MAX (b.high.x - (size.x * decay >> 8) - (size.y >> 7), p.x);
  b.high.y = MAX (b.high.y - (size.y * decay >> 8) - (size.z >> 7), p.y);
  b.high.z = MAX (b.high.z - (size.z * decay >> 8) - (size.x >> 7), p.z);
  return b;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  struct box quick = { 0 }, slow = { 0 };
  uint64_t sum = 0;
  for (int i = 0; i < count; i++)
    {
      struct point p
          = { words[i] & 1023, words[i] >> 10 & 1023, words[i] >> 22 };
      quick = follow (quick, p, 20 + (i & 7));
      slow = follow (slow, p, 1 + (i & 1));
      sum += (quick.high.x > slow.high.x) + (quick.low.z > slow.low.z);
    }
  return sum + quick.high.y + quick.low.y + slow.high.y + slow.low.y;
}
