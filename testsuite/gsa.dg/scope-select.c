/* A select of addresses in a duplicated scope keeps the local's stack slot. */
/* { dg-do run } */

__attribute__ ((noipa)) void
fill (int *p, int v)
{
  for (int i = 0; i < 64; i++)
    p[i] = v;
}
__attribute__ ((noipa)) int
rd (int *p)
{
  return p[5];
}
int other[64];
__attribute__ ((noipa)) int
f (const int *a, const int *b, int flag, int n)
{
  int r = 0;
  for (int k = 0; k < n && k < 2; k++)
    {
      int x[64], y[64], *p = other;
      if (a[k] < b[k])
        p = flag ? x : y;
      fill (p, 1);
      if (k)
        {
          int z[64];
          fill (z, 7);
        }
      r += rd (p);
    }
  return r;
}
int a[2], b[2] = { 1, 1 };
int
main ()
{
  return (f (a, b, 1, 2) != 2) + 2 * (f (a, b, 0, 2) != 2);
}
