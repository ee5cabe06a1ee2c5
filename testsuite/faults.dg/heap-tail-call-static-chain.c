/* A stack buffer must not prevent a tail call with a static chain.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */
/* { dg-final { scan-tree-dump "moved an allocation of 24 bytes" "heap-details" } } */

#include <stdlib.h>
#include <string.h>
int step (long);
int (*volatile next_step) (long) = step;
const char *volatile text = "hello";
volatile long sink;
__attribute__ ((noipa)) int step (long count)
{
  if (!count) return 0;
  char *block = malloc (24);
  if (!block) abort ();
  strcpy (block, text);
  sink = block[count & 3];
  free (block);
  return __builtin_call_with_static_chain (next_step (count - 1), (void *) &sink);
}
int main (void) { if (step (10000000) != 0) abort (); }
