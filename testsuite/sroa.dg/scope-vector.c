/* An address in a lane in a duplicated scope keeps the local's stack slot.  */
/* { dg-do run { target lp64 } } */

#include <string.h>
typedef long V __attribute__ ((vector_size (16)));
union U
{
  V v;
  char *p[2];
};
union U g;
int bad;
__attribute__ ((noipa)) void
h (char *c)
{
  memset (g.p[0], 1, 64);
  if (c)
    {
      memset (c, 2, 64);
      bad |= g.p[0][0] != 1;
    }
}
__attribute__ ((noipa)) void
f (char *o)
{
  for (int i = 0; i < 2; i++)
    {
      char a[64];
      union U u;
      u.p[0] = a;
      u.p[1] = o;
      g.v = u.v;
      if (i)
        {
          char c[64];
          h (c);
        }
      else
        h (0);
    }
}
int
main (void)
{
  f (0);
  return bad;
}
