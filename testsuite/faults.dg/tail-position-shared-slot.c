/* The locals FIRST and SECOND must have distinct addresses.  */
/* { dg-do run } */

#include <stdlib.h>
struct lock { const int *owner; };
volatile int input;

__attribute__ ((noinline)) void
acquire_lock (struct lock *lock, const int *token) { lock->owner = token; }

__attribute__ ((noinline)) int
is_owner (const struct lock *lock, const int *token) { return lock->owner == token; }

__attribute__ ((noinline)) int
check_owner (void)
{
  /* Any transformation of this function enables end_private_locals.  */
  int *scratch = malloc (16);
  for (int i = 0; i < 4; i++)
    scratch[i] = input;
  input = scratch[input & 3];
  free (scratch);

  int first, second;
  struct lock lock;
  acquire_lock (&lock, &first);
  return is_owner (&lock, &second);
}

int main (void) { if (check_owner ()) abort (); }
