/* A block partition must copy the operand of a negation in the swap path.  */
/* { dg-do run } */
/* { dg-final { scan-tree-dump {: block-partition} "gsalower-details" { target x86_64-*-* } } } */

#include <stdlib.h>
int sign = 1;
__attribute__ ((noipa)) long
partition_values (long *values, long low, long high, long pivot)
{
  for (long i = low - 1, j = high + 1;;)
    {
      do i++; while (values[i] < pivot);
      do j--; while (values[j] > pivot);
      if (i >= j)
        return j;
      long saved = values[i];
      values[i] = values[j];
      values[j] = saved;
      sign = -sign;
    }
}
int main (void)
{
  static long values[1000];
  for (int i = 0; i < 1000; i++)
    values[i] = rand () % 1000;
  partition_values (values, 0, 999, 500);
  if (sign != 1 && sign != -1)
    abort ();
}
