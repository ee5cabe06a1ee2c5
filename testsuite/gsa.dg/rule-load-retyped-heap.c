/* An earlier access does not prove a load safe after the type of the memory
   has changed.  */
/* { dg-do run { target lp64 } } */
/* { dg-options "-O1 -fstrict-aliasing -fplugin-arg-sroagsa-gsa-lower=all" } */

#include <stdlib.h>
__attribute__ ((noipa)) void
f (void *p, void *q, const int *a, const int *b, long *out, int n)
{
  for (int i = 0; i < n; i++)
    {
      *(long *)p = 7;
      out[n] = i;
      *(long long *)q = i + 1;
      long t = b[i];
      if (a[i] < b[i])
        t = *(long *)p;
      t += *(long long *)p;
      *(long long *)q = 0;
      out[i] = t;
    }
}
int
main ()
{
  int a[4] = { 1, 1, 1, 1 }, b[4] = { 0, 0, 0, 0 };
  long o[5];
  void *p = malloc (8);
  f (p, p, a, b, o, 4);
  if (o[3] != 4)
    abort ();
}
