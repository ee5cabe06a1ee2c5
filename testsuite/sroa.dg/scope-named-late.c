/* A duplicated scope uses the result of a const call before any reference to
   its local.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include <stdlib.h>
#define APART __attribute__ ((noipa))
__attribute__ ((const)) APART char *
payload (char *b)
{
  return b + 8;
}
APART void
fill (char *p, int v)
{
  for (int i = 0; i < 120; i++)
    p[i] = v;
}
APART int
sum (char *p)
{
  int r = 0;
  for (int i = 0; i < 120; i++)
    r += p[i];
  return r;
}
struct view
{
  char *p;
  long n;
};
APART int
f (int k)
{
  int r = 0;
#pragma GCC unroll 2
  for (int i = 0; i < 2; i++)
    {
      char a[128];
      char *q;
      {
        struct view s = { a, 8 }, u;
        __builtin_memcpy (&u, &s, sizeof s);
        q = payload (u.p + k);
      }
      if (i == 1)
        {
          char t[128];
          fill (t, 1);
          fill (q, 2);
          r += sum (t);
        }
      else
        fill (q, 3);
      fill (a, 0);
    }
  return r;
}
int
main ()
{
  if (f (0) != 120)
    abort ();
}
