/* A virtual PHI has a gate, which is never lowered.  */
/* { dg-options "-O0" } */

int
store (int a, int *p)
{
  if (a)
    *p = 1;
  return *p;
}

/* { dg-final { scan-tree-dump {\.MEM_\d+ = gamma \(a_\d+\(D\) != 0 @7 \? \.MEM_\d+ : \.MEM_\d+\(D\)\)  \[not lowerable: it merges states of memory} "gsa" } } */
/* { dg-final { compare-tree-dump "gsa" } } */
