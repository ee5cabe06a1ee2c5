/* Full gates have Bottom for a noreturn call and an infinite loop.  They are
   lowerable just where the thinned ones are.  */
/* { dg-options "-O0 -fplugin-arg-sroagsa-gsa-thinned=0" } */

int
side_exits (int a, int b, int c)
{
  int x = 1;
  if (a)
    {
      if (b)
        __builtin_abort ();
      x = 2;
    }
  else
    switch (c)
      {
      case 1:
        x = 3;
        break;
      case 2:
        break;
      default:
        for (;;)
          ;
      }
  return x;
}

/* { dg-final { scan-tree-dump {\(b_\d+\(D\) != 0 @11 \? bottom : x_\d+\)} "gsa" } } */
/* { dg-final { scan-tree-dump {; otherwise: bottom} "gsa" } } */
/* { dg-final { compare-tree-dump "gsa-details" } } */
