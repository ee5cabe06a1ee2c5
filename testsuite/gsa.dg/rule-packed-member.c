/* A member that is less aligned than its type is not merged with one that
   is.  */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

#pragma pack(1)
struct loose
{
  char tag;
  int value;
};

KERNEL int
f (int c, struct loose *p, int *q)
{
  return c ? p->value : *q;
}

/* { dg-final { scan-tree-dump {branch kept: a load could fault or race} "gsalower-details" } } */
