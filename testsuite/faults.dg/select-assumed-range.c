/* FLAG <= 1 holds only in the arm, but VRP records it as FLAG's global range.  */
/* { dg-do run } */
#include <stdlib.h>
int data[1000];
__attribute__ ((noipa)) unsigned
sum_flags (const int *values, int count, int limit, unsigned flag)
{
  unsigned sum = 0, total = 0;
  for (int i = 0; i < count; i++)
    {
      unsigned step = 1;
      if (values[i] < limit)
        {
          __attribute__ ((assume (flag <= 1)));
          step = flag ^ 1;
          total += values[i];
        }
      sum += step;
    }
  return sum + total;
}
int main (void) { if (sum_flags (data, 1000, 0, 6) != 1000) abort (); }
