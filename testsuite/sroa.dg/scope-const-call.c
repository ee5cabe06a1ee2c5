/* A duplicated scope may access its local through the result of a call.  */
/* { dg-do run } */

#include <string.h>
struct S
{
  char *p;
};
int bad;
__attribute__ ((noipa)) void
h (char *p, char *c)
{
  memset (p, 1, 32);
  if (c)
    {
      memset (c, 2, 64);
      bad |= p[0] != 1;
    }
}
__attribute__ ((noinline)) char *
payload (char *p)
{
  return p + 8;
}
__attribute__ ((noipa)) void
f (int k, char *o)
{
  for (int i = 0; i < 2; i++)
    {
      char a[64];
      struct S x = { o }, y = { o }, *s = k ? &x : &y;
      s->p = a;
      char *q = payload (x.p);
      if (i)
        {
          char c[64];
          h (q, c);
        }
      else
        h (q, 0);
    }
}
int
main ()
{
  f (1, 0);
  return bad;
}
