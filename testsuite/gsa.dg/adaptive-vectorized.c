/* The version with selects is vectorized although it needs an alias test, and
   other loops are not.  The result is the same if the arrays overlap.  */
/* { dg-do run } */
/* { dg-options "-O2 -Wall" } */

#include "support/check.h"

constexpr int COUNT = 50000;

#define TRANSFORM_LOOP                                                        \
  for (int i = 0; i < count; i++)                                             \
    {                                                                         \
      int x = input[i], y = other[i];                                         \
      if (x < y)                                                              \
        output[i] = (x * 3 + y) & 1023;                                       \
      else                                                                    \
        output[i] = (y >> 2) ^ 700;                                           \
    }

KERNEL void
transform (int *output, const int *input, const int *other, int count)
{
  TRANSFORM_LOOP
  for (int i = 0; i < count; i++)
    output[i] ^= other[i];
}

[[gnu::optimize (0)]] static void
transform_reference (int *output, const int *input, const int *other,
                     int count)
{
  TRANSFORM_LOOP
  for (int i = 0; i < count; i++)
    output[i] ^= other[i];
}

int
main (void)
{
  static int actual[3 * COUNT], expected[3 * COUNT];
  unsigned seed = 1;
  for (int distance = 1; distance <= COUNT; distance += COUNT - 1)
    {
      for (int i = 0; i < 3 * COUNT; i++)
        {
          seed = seed * 1664525 + 1013904223;
          actual[i] = expected[i] = seed >> 22;
        }
      transform (actual + distance, actual, actual + 2 * COUNT, COUNT);
      transform_reference (expected + distance, expected, expected + 2 * COUNT,
                           COUNT);
      CHECK (!__builtin_memcmp (actual, expected, sizeof actual));
    }
}

/* { dg-final { scan-tree-dump-times {loop versioned for vectorization} 1 "vect-optimized" { target { x86_64-*-* && lp64 } } } } */
