/* GCC's combiner must not turn a masked load into an unconditional one.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-adaptive-interval=2" } */

#include "support/check.h"

unsigned *end;

KERNEL unsigned long
mix (unsigned long value, int count, int step)
{
  for (int i = 0; i < count; i++)
    {
      if (value & 1)
        value = end[-1];
      value = value * 6 + step;
    }
  return value;
}

KERNEL unsigned long
mix_through (const unsigned *const *pointers, unsigned long value, int count,
             int step)
{
  for (int i = 0; i < count; i++)
    {
      const unsigned *pointer = pointers[i];
      if (value & 1)
        value = pointer[-1];
      value = value * 6 + step;
    }
  return value;
}

int
main (void)
{
  static const unsigned *const pointers[9];
  CHECK (mix (0, 9, 2) == 4031078
         && mix_through (pointers, 0, 9, 2) == 4031078);
  return 0;
}

/* { dg-final { scan-tree-dump-times {masked accesses} 2 "gsalower-details" } } */
