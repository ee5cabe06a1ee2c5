/* A speculated exact division must not rule out a remainder.  */
/* { dg-do run } */

#define N __attribute__ ((noipa))
#define W                                                                     \
  ext (k);                                                                    \
  ext (k + 1);                                                                \
  ext (k + 2);                                                                \
  ext (k + 3);                                                                \
  ext (k + 4);                                                                \
  ext (k + 5);                                                                \
  ext (k + 6);                                                                \
  ext (k + 7);
int odd;
N void
ext (long k)
{
}
N void
z (void)
{
  odd++;
}
N void
f (char **a, char **b, int *c, int *e, int n, unsigned lo)
{
  long k = 0;
  for (int i = 0; i < n; i++)
    {
      char *p = a[i], *q = b[i];
      long d = p - q;
      unsigned t = 1;
      if (c[i] < e[i])
        {
          if ((((int *)p - (int *)q) >> 1) > 1)
            {
              t = 0;
              k += i;
            }
        }
      W W W W W W W W if (t > lo)
      {
        ext (0);
        if (d == 13)
          z ();
      }
    }
}
int
main ()
{
  static int s[9];
  char *a[] = { (char *)s + 13 }, *b[] = { (char *)s };
  int c[] = { 1 }, e[] = { 0 };
  f (a, b, c, e, 1, 0);
  if (odd != 1)
    __builtin_abort ();
}
