/* std::sort of records with a pointer to a comparison function.  */

#define ROUNDS 60
#include "driver.h"
#include <algorithm>
#include <vector>

struct Event
{
  uint32_t time, source;
};

static bool
is_earlier (const Event &a, const Event &b)
{
  return a.time < b.time;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  std::vector<Event> events;
  for (uint32_t source = 0; source < 16; source++)
    for (int i = 0; i < count; i++)
      events.push_back (
          { words[i] * (2 * words[count + source] + 1), source });
  std::sort (events.begin (), events.end (), is_earlier);
  return events[count].time + events[3 * count].time;
}
