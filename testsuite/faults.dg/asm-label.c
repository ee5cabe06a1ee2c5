/* Unrolling, cloning and an adaptive loop would each define a label twice.  */
/* { dg-do assemble } */
/* { dg-options "-O2" } */

volatile int total;

void
poll_ports (int count)
{
  for (int i = 0; i < count; i++)
    for (int j = 0; j < 4; j++)
      {
        __asm__ volatile ("in_short_loop:");
        total += j;
      }
}

static int
increment (int x)
{
  return x + 1;
}

__attribute__ ((noinline)) int
sum_mapped (int count, int (*map) (int))
{
  int sum = 0;
  __asm__ volatile ("in_receiver:");
  for (int i = 0; i < count; i++)
    sum += map (i) * map (sum & 7);
  return sum;
}

int
sum_incremented (int count)
{
  return sum_mapped (count, increment);
}

int *
copy_below (const int *values, int count, int limit, int *output)
{
  for (int i = 0; i < count; i++)
    {
      if (__builtin_expect (i == 77, 0))
        __asm__ volatile ("in_adaptive_loop:");
      if (values[i] < limit)
        *output++ = values[i];
    }
  return output;
}
