/* Thinned gates, the default, leave out the tests that decide only whether
   the join is reached.  */
/* { dg-options "-O0" } */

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

/* { dg-final { scan-tree-dump-not {bottom|@11} "gsa" } } */
/* { dg-final { compare-tree-dump "gsa" } } */
