/* With -fnon-call-exceptions a store can throw, so it is not merged.  */
/* { dg-do compile } */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-lower=all -fexceptions -fnon-call-exceptions" } */

#include "support/check.h"

KERNEL void
g (int c, int *p, int *q)
{
  if (c)
    *p = 1;
  else
    *q = 2;
}

/* { dg-final { scan-tree-dump-not {branch replaced} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {branch kept: a statement could throw} "gsalower-details" } } */
