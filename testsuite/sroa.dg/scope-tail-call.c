/* A call that may use a local which seems dead is no tail call.  */
/* { dg-do run } */

#include <string.h>
struct S
{
  char *p;
};
int bad;
__attribute__ ((noipa)) void
k2 (char *p, char *c)
{
  memset (p, 1, 64);
  memset (c, 2, 256);
  bad |= p[0] != 1;
}
__attribute__ ((noipa)) void
h1 (char *p)
{
  memset (p, 1, 64);
}
__attribute__ ((noipa)) void
h2 (char *p)
{
  char c[256];
  k2 (p, c);
}
__attribute__ ((noipa)) void
f (int k, char *o)
{
  for (int i = 0; i < 2; i++)
    {
      char a[64];
      struct S x = { o }, y = { o }, *s = k ? &x : &y;
      s->p = a;
      if (i)
        h2 (x.p);
      else
        h1 (x.p);
    }
}
int
main ()
{
  f (1, 0);
  return bad;
}
