/* Dividing the least integer by the constant -1 overflows.  */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-lower=all -fgimple" } */

#include "support/check.h"

int __GIMPLE (ssa)
f (int c, int a)
{
  int x;

__BB(2):
  if (c_1(D) != 0) goto __BB3; else goto __BB4;
__BB(3):
  x_3 = a_2(D) / _Literal (int) -1;
  goto __BB4;
__BB(4):
  x_4 = __PHI (__BB2: 0, __BB3: x_3);
  return x_4;
}

/* { dg-final { scan-tree-dump {branch kept: an operation could trap} "gsalower-details" } } */
