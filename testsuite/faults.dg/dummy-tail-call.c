/* The dummy of a masked store must not prevent a tail call.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2 -fno-tree-pta" } */

#include <stdlib.h>
long run_odd (int *output, long count);
__attribute__((noipa)) long run_even (int *output, long count)
{
  if (!count)
    return *output;
  if (__builtin_expect_with_probability ((count & 2) != 0, 1, 0.5))
    *output = count;
  return run_odd (output, count - 1);
}
__attribute__((noipa)) long run_odd (int *output, long count) { return run_even (output, count - 1); }
int main (void) { int value = 0; if (run_even (&value, 20000000) != 2) abort (); }
