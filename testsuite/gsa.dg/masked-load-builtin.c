/* GCC makes a call of __builtin_bswap32 from the shifts after a masked load.
   With movbe both are one instruction, which the combiner must not make
   unconditional.  */
/* { dg-do run { target x86_64-*-* } } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-adaptive-interval=2" } */

#include "support/check.h"

unsigned *end;

KERNEL __attribute__ ((target ("movbe"))) unsigned
mix_big_endian (unsigned value, int count, int step)
{
  for (int i = 0; i < count; i++)
    {
      if (value & 1)
        {
          unsigned word = end[-1];
          value = word >> 24 | (word >> 8 & 0xff00) | (word << 8 & 0xff0000)
                  | word << 24;
        }
      value = value * 6 + step;
    }
  return value;
}

int
main (void)
{
  if (__builtin_cpu_supports ("movbe"))
    CHECK (mix_big_endian (0, 9, 2) == 4031078);
  return 0;
}

/* { dg-final { scan-tree-dump-times {masked accesses} 1 "gsalower-details" } } */
