/* A merged store must not claim the alias type of just one of them.  */
/* { dg-options "-O0 -fstrict-aliasing -fgimple -fplugin-arg-sroagsa-gsa-lower=all" } */

void __GIMPLE (ssa)
f (int c, int *p, int *q)
{
__BB(2):
  if (c_1(D) != 0) goto __BB3; else goto __BB4;
__BB(3):
  __MEM <int> (p_2(D)) = 1;
  goto __BB5;
__BB(4):
  __MEM <int> ((float *)q_3(D)) = 2;
  goto __BB5;
__BB(5):
  return;
}

/* { dg-final { scan-tree-dump {branch kept: not every path makes the same stores} "gsalower-details" } } */
