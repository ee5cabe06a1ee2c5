/* Memory that the program does not read as a bool may hold no bool.  */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

union
{
  _Bool flag;
  char byte;
} either;

KERNEL int
f (int c, int a)
{
  int x = 0;
  if (c)
    x = a + either.flag;
  return x;
}

/* { dg-final { scan-tree-dump {branch kept: an operation is undefined for some operands} "gsalower-details" } } */
