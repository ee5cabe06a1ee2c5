/* At -O2 both steps end in tail calls.  No address of VALUES is stored outside
   the frame of step_even.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

#include <stdlib.h>
int keys[4096], *rejected[4096];
long key_count = 4096;
long step_odd (long remaining, long sum);
__attribute__ ((noipa)) long step_even (long remaining, long sum)
{
  if (!remaining) return sum;
  int values[4096], *accepted[4096], **next_accepted = accepted, **next_rejected = rejected, *value = values;
  long count = key_count;
  for (long i = 0; i < count; i++) values[i] = keys[i] * 3 + 1;
  for (long i = 0; i < count; i++, value++)
    if (keys[i] < sum) *next_accepted++ = value; else *next_rejected++ = keys;
  return step_odd (remaining - 1, sum + (next_accepted != accepted ? *accepted[0] : 1));
}
__attribute__ ((noipa)) long step_odd (long remaining, long sum) { return step_even (remaining, sum + 1); }
int main (void) { if (step_even (5000, 0) != 10000) abort (); }
