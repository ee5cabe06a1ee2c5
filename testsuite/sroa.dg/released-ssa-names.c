/* Reassociation releases SSA names whose defining statements remain.  */
/* { dg-options "-ffast-math" } */

double a, b, c, d, e;
void
f (void)
{
  a = e * e;
  b = d * e + c * e * a;
}
