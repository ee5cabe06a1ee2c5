/* Selects would each repeat the comparison, perhaps of a rounded operand.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2 -mfpmath=387 -fplugin-arg-sroagsa-gsa-lower=all" } */

void
order (double a, double b, int i, int j, int *out)
{
  int first = i, second = j;
  if (a * 3 < b)
    first = j, second = i;
  out[0] = first;
  out[9] = second;
}

/* { dg-final { scan-tree-dump {x87 comparison needs its branch} "gsalower-details" } } */
