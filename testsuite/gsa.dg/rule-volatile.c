/* A volatile read happens only where the source has it.  */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

volatile int port;

KERNEL int
f (int c)
{
  int x = 0;
  if (c)
    x = port;
  return x;
}

/* { dg-final { scan-tree-dump {branch kept: a statement has side effects} "gsalower-details" } } */
