/* A member's constructor does not begin the live range of the whole local.  */
/* { dg-do run } */

#include <string.h>
struct S
{
  char *p;
};
struct B
{
  char d[64];
  B () {}
};
struct A
{
  B b;
  char e[8];
};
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
f (int k, char *o)
{
  for (int i = 0; i < 2; i++)
    {
      A a;
      S x = { o }, y = { o }, *s = k ? &x : &y;
      s->p = a.b.d;
      if (i)
        {
          char c[64];
          h (x.p, c);
        }
      else
        h (x.p, 0);
    }
}
int
main ()
{
  f (1, 0);
  return bad;
}
