/* A barrier must not hide the address of a local from stack slot sharing.  */
/* { dg-do run } */

#include <stdlib.h>
__attribute__((noipa)) void fill_array (int *p, int v) { for (int i = 0; i < 64; i++) p[i] = v; }
__attribute__((noipa)) int sum_array (int *p) { int s = 0; for (int i = 0; i < 64; i++) s += p[i]; return s; }
__attribute__((noipa)) void consume_value (int) { }
__attribute__((noipa)) int compute_total (int c, int d, int n)
{
  int total = 0;
#pragma GCC unroll 2
  for (int k = 0; k < 2; k++)
    {
      int a[64], b[64];
      int *p = c > 0 ? a : b;
      fill_array (p, 1);
      if (k == 1)
        {
          int other[64];
          fill_array (other, 7);
          total += sum_array (other);
        }
      int v = p[3];
      for (int i = 0; i < n; i++)
        consume_value (v > d ? v : c);
      total += sum_array (p);
    }
  return total;
}
int main (void)
{
  if (compute_total (1, 0, 3) != 576 || compute_total (0, 0, 3) != 576)
    abort ();
}
