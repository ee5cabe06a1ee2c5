/* The versions of an adaptive loop must round alike.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2 -mfma" } */

#include <stdlib.h>
constexpr int COUNT = 100000;
int keys[COUNT];
double values[COUNT], output[COUNT];
__attribute__((noipa)) long scale_values (int count, double low_gain, double high_gain, double offset, int limit)
{
  long low_sum = 0, high_sum = 0;
  for (int i = 0; i < count; i++)
    {
      double value = values[i], product;
      if (keys[i] < limit)
        low_sum = low_sum * 3 % 1024 + keys[i], product = value * low_gain;
      else
        high_sum ^= low_sum + i, product = value * high_gain;
      output[i] = product + offset;
    }
  return low_sum + high_sum;
}
__attribute__((target("arch=x86-64"))) int main (void)
{
  if (!__builtin_cpu_supports ("fma"))
    return 0;

  for (int i = 0; i < COUNT; i++)
    keys[i] = rand () % 2, values[i] = 0.1;
  scale_values (COUNT, 10, 10, -1, 1);
  /* Every iteration has equal operands, so every result must be equal.  */
  for (int i = 1; i < COUNT; i++)
    if (output[i] != output[0])
      {
        __builtin_printf ("output[0] = %a, output[%d] = %a\n", output[0], i, output[i]);
        __builtin_exit (1);
      }
}
