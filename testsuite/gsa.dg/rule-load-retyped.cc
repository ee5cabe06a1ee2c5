/* A speculated load allows for another type in its variable.  */
/* { dg-do run { target lp64 } } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

#include <new>
#include <cstdlib>
long slot;
static inline long long
get (void *p)
{
  return *static_cast<long long *> (p);
}
__attribute__ ((noipa)) void
f (void *where, const int *a, const int *b, long *out, int n)
{
  for (int i = 0; i < n; i++)
    {
      new (where) long long (i + 1);
      long t = b[i];
      if (a[i] < b[i])
        t = slot;
      t += get (&slot);
      new (where) long long (0);
      out[i] = t;
    }
}
int
main ()
{
  int a[4] = { 1, 1, 1, 1 }, b[4] = { 0, 0, 0, 0 };
  long o[4];
  f (&slot, a, b, o, 4);
  if (o[3] != 4)
    abort ();
}
