/* An indexed address in a duplicated scope keeps the local's stack slot.  */
/* { dg-do run } */

#include <string.h>
int bad;
__attribute__ ((noipa)) void
h (char *p, char *c)
{
  memset (p, 1, 64);
  if (c)
    {
      memset (c, 2, 64);
      bad |= p[0] != 1;
    }
}
__attribute__ ((noipa)) void
f (unsigned k)
{
  for (int i = 0; i < 2; i++)
    {
      char a[64], b[64];
      char *t[2] = { a, b };
      if (i)
        {
          char c[64];
          h (t[k], c);
        }
      else
        h (t[k], 0);
    }
}
int
main (void)
{
  f (0);
  f (1);
  return bad;
}
