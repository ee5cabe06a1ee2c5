/* A call that is given a selected address is no tail call.  */
/* { dg-do run } */

__attribute__ ((noipa)) void
fill (int *p, int v)
{
  for (int i = 0; i < 64; i++)
    p[i] = v;
}
int bad, other[64];
__attribute__ ((noipa)) void
one (int *p)
{
  fill (p, 1);
}
__attribute__ ((noipa)) void
two (int *p)
{
  int z[256];
  fill (p, 1);
  for (int i = 0; i < 4; i++)
    fill (z + 64 * i, 7);
  bad |= p[5] != 1;
}
__attribute__ ((noipa)) void
f (const int *a, const int *b, int flag, int n)
{
  for (int k = 0; k < n && k < 2; k++)
    {
      int x[64], y[64], *p = other;
      if (a[k] < b[k])
        p = flag ? x : y;
      if (k)
        two (p);
      else
        one (p);
    }
}
int a[2], b[2] = { 1, 1 };
int
main ()
{
  f (a, b, 1, 2);
  f (a, b, 0, 2);
  return bad;
}
