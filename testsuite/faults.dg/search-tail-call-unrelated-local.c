/* At -O2 both steps end in tail calls.  The search does not access COUNTS.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

#include <stdlib.h>
int keys[1000];
long key_count = 1000;
long step_odd (long remaining, long sum);
__attribute__ ((noipa)) long step_even (long remaining, long sum)
{
  if (!remaining) return sum;
  int counts[64];
  for (int i = 0; i < 64; i++) counts[i] = keys[i] * 3 + 1;
  long low = 0, high = key_count;
  while (low < high)
    {
      long middle = low + (high - low) / 2;
      if (keys[middle] < (sum & 255)) low = middle + 1; else high = middle;
    }
  return step_odd (remaining - 1, sum + low + counts[sum & 63]);
}
__attribute__ ((noipa)) long step_odd (long remaining, long sum) { return step_even (remaining, sum + 1); }
int main (void) { if (step_even (1000000, 0) < 1000000) abort (); }
