/* A nested loop with a constant trip count is unrolled if the result is
   small.  */
/* { dg-do run } */

#include "check.h"

#define DEFINE_SUM(name, width, step)                                         \
  OPAQUE unsigned name (const unsigned char *bytes, int count)                \
  {                                                                           \
    unsigned sum = 0;                                                         \
    for (int i = 0; i < count; i++)                                           \
      {                                                                       \
        unsigned value = sum;                                                 \
        for (int j = 0; j < width; j++)                                       \
          step;                                                               \
        sum += value;                                                         \
      }                                                                       \
    return sum;                                                               \
  }

#define APPEND_BYTE value = value * 10 + *bytes++

DEFINE_SUM (sum_small, 5, APPEND_BYTE)
DEFINE_SUM (sum_long, 10, APPEND_BYTE)
DEFINE_SUM (sum_large, 8, (APPEND_BYTE, APPEND_BYTE, APPEND_BYTE, APPEND_BYTE))

int
main (void)
{
  const unsigned char digits[32] = { [2] = 1, 2, 3, [8] = 4, [31] = 7 };
  CHECK (sum_small (digits, 2) == 123 + 12300040);
  CHECK (sum_long (digits, 1) == 12300040);
  CHECK (sum_large (digits, 1) % 8 == 7);
}

/* { dg-final { scan-tree-dump-times "which is short and nested" 1 "sroa-details" } } */
