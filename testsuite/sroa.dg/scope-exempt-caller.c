/* Stack slots are guarded where our code is inlined into an exempt function.
 */
/* { dg-do run } */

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
static inline __attribute__ ((always_inline)) void
body (char *o)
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
__attribute__ ((noipa, no_sroagsa)) void
f (char *o)
{
  body (o);
}
int
main (void)
{
  f (0);
  return bad;
}
