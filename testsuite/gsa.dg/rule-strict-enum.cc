/* A select must not inherit the bounds of an enumeration in one arm.  */
/* { dg-do run } */
/* { dg-options "-fstrict-enums -fplugin-arg-sroagsa-gsa-lower=all" } */
/* { dg-gcc-may-miscompile "GCC gives the PHI those bounds" } */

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
  seen = k;
}
__attribute__ ((noipa)) void
f (E *a, int *b, int *c, unsigned *o, int n)
{
  for (int i = 0; i < n; i++)
    {
      E e = a[i];
      unsigned u = o[i], k;
      if (b[i] < c[i])
        {
          k = e;
          o[i] = 1;
        }
      else
        {
          k = u;
          o[i + 1] = u + 2;
        }
      if (k > 2)
        hit (k);
    }
}
int
main ()
{
  E a[] = { A };
  int b[] = { 1 }, c[] = { 0 };
  unsigned o[] = { 100, 0 };
  f (a, b, c, o, 1);
  if (seen != 100)
    __builtin_abort ();
}
