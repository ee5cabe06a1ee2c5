/* A member with no access gets no replacement.  */
/* { dg-do compile } */
/* { dg-options "-fno-tree-sra -fno-tree-fre -fno-tree-pre -fno-tree-dominator-opts" } */

int
test1 (void)
{
  struct
  {
    int i;
    float f;
  } x;
  int *y = &x.i;
  *y = 0;
  return *y;
}

/* { dg-final { compare-tree-dump "sroa-details" } } */
/* { dg-final { scan-tree-dump {partition \[4, 8\) dead} "sroa-details" } } */
/* { dg-final { scan-tree-dump "return 0;" "sroa-details" } } */
