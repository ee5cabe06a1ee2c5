/* The entries of a table that short loops read become constants.  If the loop
   is not unrolled, the table becomes read-only data.  */
/* { dg-do run } */

#include "check.h"

#define WEIGH(name, table, unrolling)                                         \
  OPAQUE int name (const int *pixels)                                         \
  {                                                                           \
    int table[8] = { -1, 0, 1, -2, 2, -1, 0, 1 }, sum = 0;                    \
    unrolling for (int i = 0; i < 8; i++) sum += table[i] * pixels[i * i];    \
    return sum;                                                               \
  }

WEIGH (dissolved, gone, )
WEIGH (kept, stays, _Pragma ("GCC unroll 1"))

int
main (void)
{
  int pixels[50];
  for (int i = 0; i < 50; i++)
    pixels[i] = i;
  CHECK (dissolved (pixels) == 42 && kept (pixels) == 42);
}

/* { dg-final { scan-tree-dump "unrolled the loops that index 'gone'" "sroa-details" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-tree-dump "made read-only data of 'stays'" "sroa-details" { target { x86_64-*-* && lp64 } } } } */
