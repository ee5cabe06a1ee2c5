/* flag <= 1 holds only in the arm.  The outer loop defines flag.  */
/* { dg-do run } */

#include <stdlib.h>
#define N 1000
#define ROW_COUNT 64
int data[ROW_COUNT * N], limits[ROW_COUNT];
unsigned flags[ROW_COUNT + 1], output[ROW_COUNT * N];
#define ASSUME(c) if (!(c)) __builtin_unreachable ()
__attribute__ ((noipa)) unsigned
sum_flags (const int *values, int count, int row_count, unsigned *out)
{
  unsigned sum = 0, flag = flags[0];
  for (int row = 0; row < row_count; row++, values += count)
    {
      int limit = limits[row];
      for (int i = 0; i < count; i++)
        {
          unsigned step = 1;
          if (values[i] < limit)
            {
              ASSUME (flag <= 1);
              step = flag ^ 1;
              *out++ = i;
            }
          sum += step;
        }
      flag = flags[row + 1];
    }
  return sum;
}
int main (void)
{
  for (int i = 0; i < ROW_COUNT * N; i++)
    data[i] = rand () % 32;
  /* In every eighth row the arm never runs, and flag is 6.  */
  for (int row = 0; row < ROW_COUNT; row++)
    limits[row] = row % 8 == 7 ? 0 : 16, flags[row] = row % 8 == 7 ? 6 : 0;
  if (sum_flags (data, N, ROW_COUNT, output) != ROW_COUNT * N)
    abort ();
}
