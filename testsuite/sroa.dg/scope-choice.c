/* A store through a pointer PHI in a duplicated scope keeps the local's stack
   slot.  */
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
      char a[64];
      struct S x = { o }, y = { o }, *s = k ? &x : &y;
      s->p = a;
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
main (void)
{
  f (1, 0);
  return bad;
}
