/* Recursion through an OpenMP task must not get a large buffer in each frame.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2 -fopenmp" } */

#include <stdlib.h>
static long total;
__attribute__((noinline)) static long sum_bytes (const char *bytes, int count)
{ long sum = 0; while (count--) sum += bytes[count]; return sum; }
static void visit_level (int depth, int count)
{
  char *bytes = malloc (1000);
  for (int i = 0; i < count; i++) bytes[i] = i;
  total += sum_bytes (bytes, count);
  free (bytes);
  if (depth)
    {
#pragma omp task
      visit_level (depth - 1, count);
#pragma omp taskwait
    }
}
int main (int argc, char **argv) { visit_level (10000, argc + 5); if (total != 10001 * 15) abort (); }
