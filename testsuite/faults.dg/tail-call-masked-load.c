/* A masked load takes the address of a local array, which must not prevent a
   tail call.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

#include <stdlib.h>
volatile int ticks;
int values[64], total;
int run_next_step (const int *, int, long, int);

__attribute__ ((noipa)) int
run_step (const int *input, int count, long remaining, int limit)
{
  if (!remaining)
    return 0;
  int table[64] = {}, sum = 0;
  table[remaining & 63] = 1;
  for (int i = 0; i < count; i++)
    if (input[i] < limit)
      sum += table[input[i]];
  total = sum;
  return run_next_step (input, count, remaining - 1, ticks);
}

__attribute__ ((noipa)) int
run_next_step (const int *input, int count, long remaining, int limit)
{
  return run_step (input, count, remaining, limit);
}

int
main (void)
{
  if (run_step (values, 4, 5000000, 1))
    abort ();
}
