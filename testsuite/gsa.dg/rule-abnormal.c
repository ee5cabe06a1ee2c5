/* A name that crosses an abnormal edge keeps its lifetime.  */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

void *buffer[5];
void jump (void);

KERNEL int
f (int c, int x)
{
  if (__builtin_setjmp (buffer))
    return x;
  if (c)
    x = x * 3;
  jump ();
  return x;
}

/* { dg-final { scan-tree-dump {branch kept: a value crosses an abnormal edge} "gsalower-details" } } */
