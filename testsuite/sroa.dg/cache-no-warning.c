/* A member that a call may have initialized gets no warning.  */
/* { dg-options "-O3 -Wall" } */

struct S
{
  int v[4];
  int w;
};
void fill (struct S *);
int
u5 (int *a, int *b, int n, int have)
{
  struct S s;
  int r = 0;
  if (have)
    fill (&s);
  for (int i = 0; i < n; i++)
    {
      if (a[i] < b[i] && have)
        r += s.w;
    }
  return r;
}
