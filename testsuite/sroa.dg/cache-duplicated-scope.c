/* A duplicated scope reuses the address that its first copy captured.  */
/* { dg-do run } */

#include <stdint.h>
struct S
{
  long n, m;
};
long seen;
__attribute__ ((noipa)) void
report (uintptr_t h)
{
  seen += ((struct S *)h)->n;
}
__attribute__ ((noipa)) void
f (int n, const int *v)
{
#pragma GCC unroll 2
  for (int k = 0; k < 2; k++)
    {
      struct S s = { k, 0 };
      for (int i = 0; i < n; i++)
        s.n = s.n * 3 + v[i];
      report ((uintptr_t)&s);
    }
}
int
main (void)
{
  int v[] = { 1, 2 };
  f (2, v);
  if (seen != 5 + 14)
    __builtin_abort ();
}
