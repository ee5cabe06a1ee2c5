/* An address that wraps when its arm does not run must not bound the loop.  */
/* { dg-do run { target lp64 } } */

int tab[16];
__attribute__ ((noipa)) void
f (const int *a, const int *b, int **out, int n)
{
  unsigned long h = 0;
  for (int i = 0; i < n; i++)
    {
      int *p = &tab[1];
      if (a[i] < b[i])
        p = &tab[h];
      out[i] = p;
      h += 0x9E3779B97F4A7C15;
    }
}
int a[100], b[100], *out[100];
int
main ()
{
  b[0] = 1;
  f (a, b, out, 100);
  int n = 0;
  for (int i = 0; i < 100; i++)
    n += out[i] != 0;
  return n != 100;
}
