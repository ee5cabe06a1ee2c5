/* A loop that overruns its array is left for GCC to report.
   { dg-options "-Wall -Wno-aggressive-loop-optimizations" } */
int
combine_samples (const int *input)
{
  int samples[4];
  for (int i = 0; i <= 4; i++)
    samples[i] = input[i]; /* { dg-warning "out of the bounds" } */
  return samples[0] + samples[1] * samples[2] + samples[3];
}
