/* Arithmetic on a local's address must not bound the loop's iteration
   count.  */
/* { dg-do run { target lp64 } } */

__attribute__ ((noipa)) int
f (const int *a, const int *b)
{
  char tab[16] = { 0 };
  unsigned long h = 0;
  int i;
  for (i = 0; i < 100 && a[i] >= 0; i++)
    {
      char *p = tab + 1;
      if (a[i] < b[i])
        p = tab + h;
      ++*p;
      h += 0x9E3779B97F4A7C15;
    }
  return tab[1];
}
int a[200], b[200];
int
main ()
{
  b[0] = 1;
  a[150] = -1;
  int n = f (a, b);
  return n != 99;
}
