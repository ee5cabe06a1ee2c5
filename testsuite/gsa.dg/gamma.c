/* Gamma gates: selects, leaves, nesting, and nodes that gates share.  */
/* { dg-options "-O0" } */

int
diamond (int a, int b)
{
  int x;
  if (a > 0)
    x = b + 1;
  else
    x = 2;
  return x;
}

/* Each leaf of a two-level tree is there.  */
int
tree (int a, int b, int c)
{
  int x;
  if (a)
    {
      if (b)
        x = 1;
      else
        x = 2;
    }
  else if (c)
    x = 3;
  else
    x = 4;
  return x;
}

/* The test of C is reached in two ways, and is printed once.  */
int
shared (int a, int b, int c)
{
  int x = 0;
  if ((a > 0 || b > 0) && c > 0)
    x = 1;
  return x;
}

/* { dg-final { scan-tree-dump {x_\d+ = gamma \(a_\d+\(D\) > 0 @8 \? x_\d+ : x_\d+\)  \[lowerable\]} "gsa" } } */
/* { dg-final { scan-tree-dump-times {c_\d+\(D\) > 0 @39 \?} 1 "gsa" } } */
/* { dg-final { compare-tree-dump "gsa-details" } } */
