/* { dg-do run { target native } } */
/* { dg-options "-fopenmp" } */

struct range
{
  int low, high;
};

int
main (void)
{
  struct range start = { 1, 2 }, shared = { 0, 0 }, last = { 0, 0 };
  int totals[2] = { 0, 0 };
#pragma omp parallel for firstprivate(start) lastprivate(last)                \
    reduction(+ : totals) num_threads(3)
  for (int i = 0; i < 100; i++)
    {
      last = start;
      last.high += i;
      totals[i & 1] += last.high;
#pragma omp critical
      shared.low += last.low;
    }

  if (shared.low != 100)
    return 1;

  int out[64];
#pragma omp simd private(start) lastprivate(shared)
  for (int i = 0; i < 64; i++)
    {
      start = (struct range){ i, shared.high = 2 * i };
      out[i] = start.low + start.high;
    }
  return !(last.high == 101 && totals[0] == 2550 && totals[1] == 2600
           && out[63] == 189 && shared.high == 126);
}
