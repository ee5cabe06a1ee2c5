/* Switch expressions.  Arms are in the order of their values, with the
   default last, whatever their order in the source.  */
/* { dg-options "-O0" } */

int
ranges (int a, int b)
{
  int x;
  switch (a)
    {
    default:
      x = 0;
      break;
    case 9:
    case 20 ... 29:
      x = b;
      break;
    case -5 ... - 1:
      x = 1;
      break;
    }
  return x;
}

int
fall_through (int a, int x)
{
  switch (a)
    {
    case 1:
      x += 1;
    case 2:
      x *= 2;
    case 3:
      x ^= 3;
    }
  return x;
}

/* { dg-final { scan-tree-dump {switch \(a_\d+\(D\) @9\) . case -5 \.\.\. -1: x_\d+; case 9, 20 \.\.\. 29: x_\d+; default: x_\d+ .\)  \[lowerable} "gsa" } } */
/* { dg-final { scan-tree-dump {default: x_\d+\(D\); otherwise: x_\d+} "gsa" } } */
/* { dg-final { compare-tree-dump "gsa" } } */
