/* A cipher's rounds are mostly accesses and index arithmetic, which do not
   count as growth.  Its diagonal round does not vectorize.  */
/* { dg-do run } */

#include "check.h"

#define MIX(a, b, d, n)                                                       \
  (x[a] += x[b], x[d] ^= x[a], x[d] = x[d] << n | x[d] >> (32 - n))
#define QUARTER(a, b, c, d)                                                   \
  (MIX (a, b, d, 16), MIX (c, d, b, 12), MIX (a, b, d, 8), MIX (c, d, b, 7))
#define BLOCK(name, qualifier)                                                \
  OPAQUE uint32_t name (const uint32_t *in, int rounds)                       \
  {                                                                           \
    qualifier uint32_t x[16];                                                 \
    uint32_t sum = 0;                                                         \
    for (int j = 0; j < 16; j++)                                              \
      x[j] = in[j] + j;                                                       \
    while (rounds--)                                                          \
      {                                                                       \
        for (int j = 0; j < 4; j++)                                           \
          QUARTER (j, 4 + j, 8 + j, 12 + j);                                  \
        for (int j = 0; j < 4; j++)                                           \
          QUARTER (j, 4 + (j + 1) % 4, 8 + (j + 2) % 4, 12 + (j + 3) % 4);    \
      }                                                                       \
    for (int j = 0; j < 16; j++)                                              \
      sum = sum * 3 + x[j];                                                   \
    return sum;                                                               \
  }

BLOCK (block, )
BLOCK (expected, volatile)

int
main (void)
{
  static const uint32_t in[16] = { 7, 99, 12345, 0xdeadbeef };
  CHECK (block (in, 5) == expected (in, 5));
}

/* { dg-final { scan-tree-dump "replaced 'x' by 16 scalars" "sroa-details" } } */
