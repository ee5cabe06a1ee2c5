/* Address arithmetic in a duplicated scope keeps the local's stack slot.  */
/* { dg-do run } */

#include <string.h>
__attribute__ ((noipa)) int
f (unsigned long k, unsigned long n, unsigned long m)
{
  int t[7];
  for (int i = 0; i < 7; i++)
    {
      char a[64];
      char *p = a + k;
      memset (p, 1 + i, n);
      int r = 0;
      if (i == 6)
        {
          char c[64];
          memset (c, 9, n);
          r = c[m];
        }
      t[i] = p[m] + r;
    }
  return t[0] + t[1] + t[2] + t[3] + t[4] + t[5] + t[6] * 100;
}
int
main (void)
{
  return f (0, 32, 5) != 21 + 1600;
}
