/* A value that depends on how a loop ended goes through the loop's eta, even
   if the PHI is on no exit edge and thinning drops an exit test.  */
/* { dg-options "-O0" } */

int
contains (const int *a, int n, int key)
{
  for (int i = 0; i < n; i++)
    if (a[i] == key)
      return 1;
  return 0;
}

/* { dg-final { scan-tree-dump {= eta \(i_\d+ < n_\d+\(D\) @8 \? _\d+ : _\d+, loop bb\d+: [^\n]*key_} "gsa" } } */

int
count_in_memory (int *counter, int limit)
{
  for (int i = 0; i < limit; i++)
    ++*counter;
  return *counter;
}

/* { dg-final { scan-tree-dump {  eta \(.MEM_\d+, loop bb\d+: i_\d+ < limit_} "gsa" } } */
