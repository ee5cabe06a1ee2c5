/* The two members of a point become two scalars, and the result a constant. */
/* { dg-do compile } */
/* { dg-options "-fno-tree-sra -fno-tree-fre -fno-tree-pre -fno-tree-dominator-opts" } */

struct Point
{
  int x, y;
};

int
getX (void)
{
  struct Point p;
  p.x = 10;
  p.y = 20;
  return p.x;
}

/* { dg-final { compare-tree-dump "sroa-details" } } */
/* { dg-final { scan-tree-dump "replaced 'p' by 2 scalars" "sroa-details" } } */
/* { dg-final { scan-tree-dump "return 10;" "sroa-details" } } */
/* { dg-final { scan-tree-dump "return 10;" "optimized" } } */
