/* A gate that depends on an exception edge is not lowerable.  */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-at=optimized" } */

void may_throw ();

int
caught ()
{
  int x = 1;
  try
    {
      may_throw ();
    }
  catch (...)
    {
      x = 2;
    }
  return x;
}

/* { dg-final { scan-tree-dump {gamma \(invoke \(may_throw @12\) . normal: 1; unwind: 2 .\)  \[not lowerable: it depends on an exception edge @12} "gsa" } } */
/* { dg-final { compare-tree-dump "gsa" } } */
