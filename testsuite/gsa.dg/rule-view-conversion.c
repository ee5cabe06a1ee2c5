/* Not every byte is a bool.  */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-lower=all -fgimple" } */

#include "support/check.h"

_Bool __GIMPLE (ssa)
f (int c, char a)
{
  _Bool x;

__BB(2):
  if (c_1(D) != 0) goto __BB3; else goto __BB4;
__BB(3):
  x_3 = __VIEW_CONVERT <_Bool> (a_2(D));
  goto __BB4;
__BB(4):
  x_4 = __PHI (__BB2: _Literal (_Bool) 0, __BB3: x_3);
  return x_4;
}

/* { dg-final { scan-tree-dump {branch kept: an operation is undefined for some operands} "gsalower-details" } } */
