/* A read of t.a that goes to p->b must alias the stores to p->b.  */
/* { dg-do run } */

struct row
{
  int v[40];
};
struct grid
{
  struct row a, b;
};
__attribute__ ((noipa)) int
f (struct grid *p, int i, int j)
{
  p->b.v[j] = 5;
  struct grid old = *p, t;
  t.a = old.b;
  int r = t.a.v[i];
  p->b.v[j] = 6;
  return r;
}
struct grid g;
int
main ()
{
  return f (&g, 3, 3) != 5;
}
