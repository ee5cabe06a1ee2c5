/* A search loop that GCC can vectorize is not flattened.  */
/* { dg-do compile { target x86_64-*-* } } */
/* { dg-options "-O3 -msse4.2" } */

long
sum_matches (const int *p, const int *end, int key)
{
  long sum = 0;
  while (p != end)
    {
      sum += *p;
      for (p++; p != end && *p <= key;)
        p++;
    }
  return sum;
}

/* { dg-final { scan-tree-dump-not {search loop merged} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {loop vectorized} "vect-details" } } */
