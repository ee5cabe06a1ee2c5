/* After scalar replacement the fields of a struct have gates.  */
/* { dg-options "-O2 -fno-tree-sra -fplugin-arg-sroagsa-gsa-at=sroa" } */

struct point
{
  int x, y;
};

int
fields (int a, int b)
{
  struct point p = { 1, b };
  if (a > 0)
    p.x = b, p.y = 2;
  return p.x / p.y;
}

/* { dg-final { scan-tree-dump {p\S+x_\d+ = gamma \(a_\d+\(D\) > 0 @13} "gsa" } } */
/* { dg-final { scan-tree-dump {p\S+y_\d+ = gamma \(a_\d+\(D\) > 0 @13} "gsa" } } */
