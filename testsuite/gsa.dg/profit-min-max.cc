/* Nested calls of std::min and std::max stay as fast as in plain GCC.  */

#include <algorithm>

/* Two instructions, with no mask and no stack slot.  */
void
clamp_floats (float *output, const float *input, int count, float high)
{
  for (int i = 0; i < count; i++)
    output[i] = std::clamp (input[i], 300.f, high * 2);
}

/* A select of the addresses would prevent vectorization.  */
long
sum_excess (const int *values, int count, int limit)
{
  long sum = 0;
  for (int i = 0; i < count; i++)
    sum += std::max (0, std::min (values[i], values[count - 1 - i]) - limit);
  return sum;
}

/* { dg-final { scan-assembler {\tmaxss\t} { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-assembler-not {\tandnps\t|%rsp} { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-tree-dump {loop vectorized} "vect-optimized" { target { x86_64-*-* && lp64 } } } } */
