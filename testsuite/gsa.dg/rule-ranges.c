/* What GCC knew of a value inside an arm does not hold outside it.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

KERNEL unsigned
f (unsigned a, unsigned b)
{
  unsigned x = b;
  if (a < 10)
    x = a >> 1;
  return x + ((a >> 1) == b);
}

int
main (void)
{
  CHECK (f (1000, 500) == 501 && f (3, 5) == 1);
  return 0;
}

/* { dg-final { scan-tree-dump {branch replaced} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {RANGE [^\n]*\[0, 4\]} "sra-alias" } } */
/* { dg-final { scan-tree-dump-not {RANGE [^\n]*\[0, 4\]} "dom2-alias" } } */
