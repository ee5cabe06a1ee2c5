/* A local's address never becomes an integer, which could leave its scope.  */
/* { dg-do run } */

#define N __attribute__ ((noipa))
N void
fill (char *p)
{
  for (int i = 0; i < 256; i++)
    p[i] = 9;
}
static inline __attribute__ ((always_inline)) int
part (int *a, int *b, int n, int dummy)
{
  char lo[256], hi[256];
  int k = 0;
  long j = 0, m = 0;
  int i = 0;
  do
    {
      char *p;
      if (a[i] < b[i])
        {
          p = lo + j;
          j++;
        }
      else
        {
          p = hi + m;
          m++;
        }
      *p = i + 1;
    }
  while (++i < n);
  if (dummy)
    {
      char t[256];
      fill (t);
      k += t[3];
    }
  j = m = 0;
  i = 0;
  do
    {
      char *p;
      if (a[i] < b[i])
        {
          p = lo + j;
          j++;
        }
      else
        {
          p = hi + m;
          m++;
        }
      k += *p * (i + 1);
    }
  while (++i < n);
  return k;
}
N int
f (int *a, int *b, int n, int r)
{
  int s = 0;
  _Pragma ("GCC unroll 2") for (int q = 0; q < 2; q++) s
      += part (a + q, b, n, q);
  return s;
}
int
main ()
{
  int a[] = { 1, 5, 1, 5, 1, 5 }, b[] = { 3, 3, 3, 3 };
  if (f (a, b, 4, 2) != 69)
    __builtin_abort ();
}
