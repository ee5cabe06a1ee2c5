/* A block with a volatile access stays on the heap.  */
/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-final { scan-tree-dump "stays on the heap: .* a volatile access" "heap-details" } } */

#include <stdlib.h>

[[gnu::noipa]] int
read_volatile (unsigned index)
{
  int *items = calloc (2, sizeof *items);
  int result = ((volatile int *)items)[index];
  free (items);
  return result;
}

int
main (void)
{
  return read_volatile (1);
}
