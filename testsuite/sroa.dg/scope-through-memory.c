/* A duplicated scope may access its local through a global.  */
/* { dg-do run } */

#include <string.h>
struct S
{
  char *p;
};
int bad;
static char *g;
static char *volatile seen;
__attribute__ ((noinline, noclone)) static void
h (char *c)
{
  char *p = g;
  for (int i = 0; i < 64; i++)
    p[i] = 1;
  if (c)
    {
      for (int i = 0; i < 64; i++)
        c[i] = 2;
      bad |= p[0] != 1;
    }
}
__attribute__ ((noipa)) void
f (int k, char *o)
{
  for (int i = 0; i < 2; i++)
    {
      char a[64];
      struct S x = { o }, y = { o }, *s = k ? &x : &y;
      s->p = a;
      g = x.p;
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
main ()
{
  f (1, 0);
  return bad;
}
