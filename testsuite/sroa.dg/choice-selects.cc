/* Loads through a chain of pointer selects need no tags.  */
/* { dg-do run } */

#include "check.h"
#include <algorithm>

OPAQUE unsigned
f (const unsigned *in, int n)
{
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    sum += std::min ({ in[i], in[i + 1] ^ 1, in[i + 2] })
           + 10 * std::max ({ in[i], sum, in[i + 1], 2u, in[i + 2] });
  return sum;
}

int
main ()
{
  const unsigned in[] = { 5, 3, 9, 1 };
  CHECK (f (in, 1) == 92 && f (in, 2) == 1013);
}

/* { dg-final { scan-tree-dump-times {Transformation \d+: pointer-choice} 2 "sroa-details" } } */
/* { dg-final { scan-tree-dump-not {== (102[48]|20[456]\d)} "optimized" { target { x86_64-*-* && lp64 } } } } */
