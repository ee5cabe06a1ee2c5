/* A select between members of an enumeration must not inherit its bounds.  */
/* { dg-do run } */
/* { dg-options "-fstrict-enums" } */

enum E
{
  A,
  B,
  C,
  D
};
unsigned seen;
__attribute__ ((noipa)) void
hit (unsigned k)
{
  seen = seen * 1000 + k;
}
struct S
{
  unsigned a, b;
};
__attribute__ ((noipa)) void
f (E e, unsigned u, int i)
{
  S x = { u, u }, y = { u + 1, u + 1 };
  S *q = i ? &x : &y;
  q->a = e;
  if (x.a > 2)
    hit (x.a);
  if (y.a > 2)
    hit (y.a);
}
int
main ()
{
  f (B, 100, 0);
  f (B, 100, 1);
  if (seen != 100101)
    __builtin_abort ();
}
