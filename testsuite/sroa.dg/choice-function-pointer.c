/* A select between a function's address and a void pointer has one type.  */
/* { dg-do run } */

struct S
{
  void *x;
  long n;
};
static int
one (void)
{
  return 1;
}
__attribute__ ((noipa)) void *
f (int n, int (*fn) (void), void *z)
{
  struct S a = { z, 0 }, b = { z, 0 };
  for (int i = 0; i < n; i++)
    {
      struct S *p = (i * i & 4) ? &a : &b;
      p->n += i;
      p->x = (void *)fn;
    }
  return a.n > b.n ? a.x : b.x;
}
__attribute__ ((noipa)) void *
g (unsigned i, int (*fn) (void), void *y, void *z)
{
  void *t[2] = { y, z };
  t[i & 1] = (void *)fn;
  return t[0] == y ? t[1] : t[0];
}
int
main (void)
{
  return f (5, one, 0) != (void *)one;
}
