/* A signaling NaN survives a chain of copies.  */
/* { dg-do run { target ia32 } } */
/* { dg-options "-O2" } */

#include <stdlib.h>
#include <string.h>
struct D
{
  double d;
  int k;
};
__attribute__ ((noipa)) void
f (void *o, void *i, int n)
{
  struct D s, t;
  memcpy (&s, i, sizeof s);
  memset (&t, 0, sizeof t);
  for (int j = 0; j < n; j++)
    {
      s.k++;
      if (j == 1)
        t = s;
    }
  memcpy (o, &t, sizeof t);
}
int
main (void)
{
  unsigned w[3] = { 1, 0x7ff00000, 0 }, o[3];
  f (o, w, 3);
  if (o[1] != 0x7ff00000)
    abort ();
}
