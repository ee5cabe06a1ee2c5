/* An adaptive loop runs the version that suits its data, and follows a change.
   The coverage callback counts blocks: an iteration has one with selects, and
   at least two with the branch.  */
/* { dg-do run } */
/* { dg-options "-O2 -fsanitize-coverage=trace-pc" } */

#include "support/check.h"

#define UNCOUNTED __attribute__ ((no_sanitize_coverage, no_sroagsa))

enum
{
  LENGTH = 1 << 17
};
static int data[LENGTH], output[LENGTH];
static volatile long block_count;

UNCOUNTED void
__sanitizer_cov_trace_pc (void)
{
  block_count++;
}

KERNEL void
partition (const int *values, int count, int *low, int *high)
{
  for (int i = 0; i < count; i++)
    if (values[i] < 128)
      *low++ = values[i];
    else
      *--high = -i;
}

/* Fill DATA, with random values from FIRST up to LAST and else with a pattern
   of PERIOD, and return the percentage of iterations that used selects.  */

UNCOUNTED static int
measure_select_share (int first, int last, int period)
{
  unsigned seed = 1;
  for (int i = 0; i < LENGTH; i++)
    {
      seed = seed * 1664525 + 1013904223;
      data[i] = i >= first && i < last ? seed >> 24 : i % period * 77 % 256;
    }
  static long branch_block_count;
  block_count = 0;
  partition (data, LENGTH, output, output + LENGTH);
  if (!branch_block_count)
    branch_block_count = block_count;
  CHECK (branch_block_count >= 2 * LENGTH);
  return 100 * (branch_block_count - block_count)
         / (branch_block_count - LENGTH);
}

UNCOUNTED int
main (void)
{
  CHECK (measure_select_share (0, 0, 1) == 0);
  for (int period = 2; period <= 16; period++)
    CHECK (measure_select_share (0, 0, period) < 2);
  CHECK (measure_select_share (0, LENGTH, 1) > 85);
  int share = measure_select_share (0, LENGTH / 2, 1);
  CHECK (share > 40 && share < 60);
  share = measure_select_share (LENGTH / 2, LENGTH, 1);
  CHECK (share > 40 && share < 60);
  return 0;
}
