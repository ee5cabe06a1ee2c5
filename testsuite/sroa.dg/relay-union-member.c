/* A propagated read may access another member of the same union type.  */
/* { dg-do run } */

struct row
{
  int v[8];
};
union grid
{
  struct
  {
    struct row a, b;
  } s;
  long raw[8];
};
__attribute__ ((noipa)) int
f (union grid *p, union grid *q, int i, int j)
{
  union grid t;
  q->s.b.v[j] = 5;
  t.s.a = p->s.b;
  int r = t.s.a.v[i];
  q->s.b.v[j] = 6;
  return r;
}
union grid g;
int
main ()
{
  return f (&g, &g, 3, 3) != 5;
}
