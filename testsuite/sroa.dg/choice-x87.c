/* No x87 load is made of a target that holds an integer.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-mfpmath=387" } */

#include <stdlib.h>
#define APART __attribute__ ((noipa))
union u
{
  double f;
  unsigned long long w;
  long double d;
};
struct big
{
  union u u;
  int k;
};
APART unsigned long long
f (struct big *src, int c, int n, int *v)
{
  struct big a = *src, b;
  b.u.f = 1.5;
  b.k = 0;
  struct big *p = c ? &a : &b;
  double r = 0;
  unsigned long long x = 0;
  for (int i = 0; i < n; i++)
    {
      r += p->u.f;
      x = a.u.w;
      p->k++;
      if (v[i])
        {
          p = &a;
          a.u.d += 1;
        }
    }
  *src = a;
  v[0] = r;
  return x;
}
int v[64];
int
main (void)
{
  struct big s = { 0 };
  s.u.w = 0x7ff00000000000feull;
  if (f (&s, 0, 20, v) != 0x7ff00000000000feull)
    abort ();
}
