/* A read does not move past OpenMP's signal to the next iteration.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -fopenmp -w" } */

#include <stdlib.h>
#include <unistd.h>
struct S
{
  int v[32];
};
static struct S cur;
int out[8], pick = 5;
static volatile long spins = 20000000;
int
main (void)
{
#pragma omp parallel for ordered(1) schedule(static, 1) num_threads(2)
  for (int i = 0; i < 8; i++)
    {
      struct S mine;
#pragma omp ordered depend(sink : i - 1)
      for (int k = 0; k < 32; k++)
        cur.v[k] = i * 100 + k;
      mine = cur;
#pragma omp ordered depend(source)
      unsigned long j = pick;
      for (long n = spins; n > 0; n--)
        j = j * 6364136223846793005ul + 1;
      j >>= 59;
      out[i] = mine.v[j] - j;
    }
  for (int i = 0; i < 8; i++)
    if (out[i] != i * 100)
      abort ();
}
