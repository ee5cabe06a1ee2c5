/* The address of an indirect function is the same in a table as in code.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

#include <stdlib.h>
__attribute__ ((target_clones ("avx2", "default"))) int
fast (int x)
{
  return x + 1;
}
static int
slow (int x)
{
  return x + 2;
}
__attribute__ ((noipa)) int
is_fast (int i)
{
  int (*t[]) (int) = { fast, slow, slow, slow, fast };
  return t[i] == fast;
}
int
main (void)
{
  if (!is_fast (4) || is_fast (1))
    abort ();
}
