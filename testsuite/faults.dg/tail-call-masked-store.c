/* The dummy of a masked store must not prevent a tail call, even where GCC
   cannot tell what the callee reads.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

#include <stdlib.h>
volatile int ticks;
int values[64], output[64];
int run_next_step (const int *, int *, int, long, int);

__attribute__ ((noipa)) int
run_step (const int *input, int *result, int count, long remaining, int limit)
{
  if (!remaining)
    return 0;
  for (int i = 0; i < count; i++)
    if (input[i] < limit)
      result[i] = input[i];
  return run_next_step (input, result, count, remaining - 1, ticks);
}

__attribute__ ((noipa)) int
run_next_step (const int *input, int *result, int count, long remaining, int limit)
{
  return run_step (input, result, count, remaining, limit);
}

int
main (void)
{
  if (run_step (values, output, 4, 5000000, 1))
    abort ();
}
