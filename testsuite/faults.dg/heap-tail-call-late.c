/* The call of next_step comes into tail position only after the heap pass.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */
/* { dg-final { scan-tree-dump "moved an allocation of 24 bytes" "heap-details" } } */

#include <stdlib.h>
#include <string.h>
int step (long);
int (*volatile next_step) (long) = step;
const char *volatile text = "hello";
volatile int error_count, sink;
__attribute__ ((noipa)) int step (long count)
{
  if (!count) return 0;
  char *block = malloc (24);
  if (!block) abort ();
  strcpy (block, text);
  sink = block[count & 3];
  free (block);
  int result = 0, pending_count = 0;
  if (error_count)
    pending_count = error_count;
  else
    result = next_step (count - 1);
  for (int i = 0; i < pending_count; i++)
    sink++;
  return result;
}
int main (void) { if (step (10000000) != 0) abort (); }
