/* The dummy of a masked store must not prevent a tail call, whether the store
   has a stated probability of 0.5 or is in an adaptive loop.  */
/* { dg-do run } */
/* { dg-options "-O2 -Werror=maybe-musttail-local-addr" } */

#include "support/check.h"

#define UNPREDICTABLE(condition)                                              \
  __builtin_expect_with_probability (!!(condition), 1, 0.5)

int values[4096] = { 3, 1, 4, 1 };
long store_if_hinted (long depth, int count, int *output);

KERNEL long
store_before_musttail (long depth, int count, int *output)
{
  if (UNPREDICTABLE (depth & 2))
    *output = depth;
  [[gnu::musttail]] return store_if_hinted (depth - 1, count, output);
}

KERNEL long
store_in_loop (long depth, int count, int *output)
{
  int *cursor = output;
  for (int i = 0; i < count; i++)
    if (values[i] < depth)
      *cursor++ = values[i];
  return store_before_musttail (depth, count, output);
}

KERNEL long
store_if_hinted (long depth, int count, int *output)
{
  if (!depth)
    return 7;
  if (UNPREDICTABLE (depth & 4))
    *output = depth;
  return store_in_loop (depth, count, output);
}

int
main (void)
{
  int output[4];
  CHECK (store_if_hinted (5000000, 4, output) == 7);
}

/* { dg-final { scan-tree-dump-times {masked accesses} 3 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {store_in_loop \([^\n]*\[tail call\]} 1 "optimized" } } */
/* { dg-final { scan-tree-dump {store_before_musttail \([^\n]*\[tail call\]} "optimized" } } */
