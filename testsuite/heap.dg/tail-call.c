/* A buffer whose address was passed to a callee must not prevent a later tail
   call: this state machine would overflow the stack.  */
/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-final { scan-tree-dump "moved an allocation of 32 bytes" "heap-details" } } */

#include <stdio.h>
#include <stdlib.h>

static long (*volatile next_state) (long count, size_t size);

static long
run_state (long count, size_t size)
{
  char *text = malloc (32);
  count -= snprintf (text, size, "%d", (int)count & 7);
  free (text);
  return count > 0 ? next_state (count, size) : count;
}

int
main (void)
{
  next_state = run_state;
  return next_state (1000000, 8);
}
