// GCC assumes that no pointer reaches a coverage counter, so a masked
// increment of one is lost.
// { dg-do run }
// { dg-additional-options "-fno-lto -fprofile-arcs -fplugin-arg-sroagsa-adaptive-interval=3" }
#include <stdlib.h>

enum
{
  LENGTH = 1000,
  ARC_COUNTER_COUNT = 3
};
extern volatile long long arc_counters[] __asm__ ("__gcov0.copy_below");

__attribute__ ((noipa)) int *
copy_below (const int *values, int count, int limit, int *output)
{
  for (int i = 0; i < count; i++)
    if (values[i] < limit)
      *output++ = values[i];
  return output;
}

int values[LENGTH], output[LENGTH];

int
main (void)
{
  for (int i = 0; i < LENGTH; i++)
    values[i] = i % 5;
  long copied_count = copy_below (values, LENGTH, 2, output) - output;
  for (int i = 0; i < ARC_COUNTER_COUNT; i++)
    if (arc_counters[i] == copied_count)
      _Exit (0);
  abort ();
}
