/* Memory that was read before a call may be freed by it.  */
/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"
#include <sys/mman.h>

KERNEL void
release (int *p)
{
  munmap (p, 4096);
}

KERNEL int
f (int c, int *p)
{
  int x = *p;
  release (p);
  if (c)
    x = *p;
  return x;
}

int
main (void)
{
  CHECK (f (0, mmap (0, 4096, PROT_READ, MAP_PRIVATE | MAP_ANON, -1, 0)) == 0);
  return 0;
}

/* { dg-final { scan-tree-dump {branch kept: a load could fault or race} "gsalower-details" } } */
