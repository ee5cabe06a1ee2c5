/* A speculated x87 load must not replace an integer load of the same
   address.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-mfpmath=387" } */

union
{
  double f;
  unsigned long i;
} u;
__attribute__ ((noipa)) void
use (double r, unsigned long *v)
{
}
__attribute__ ((noipa)) void
f (const int *a, const int *b, const int *raw, unsigned long *y, int n)
{
  for (int i = 0; i < n; i++)
    {
      double r = 0;
      if (a[i] < b[i])
        r = u.f;
      if (raw[i])
        y[i] = u.i;
      use (r, y);
    }
}
int a[4], b[4], raw[4] = { 1, 1, 1, 1 };
unsigned long y[4];
int
main ()
{
  u.i = 0x7ff0000000000001;
  f (a, b, raw, y, 4);
  return y[1] != u.i;
}
