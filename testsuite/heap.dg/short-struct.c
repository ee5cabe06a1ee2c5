/* A block may be smaller than the struct type through which it is accessed. */
/* { dg-do run { target native } } */
/* { dg-options "-O2" } */
/* { dg-additional-sources "support/count.c" } */

#include "support/count.h"

struct message
{
  int header, length;
  int payload[14];
};

OPAQUE int
update_header (size_t offset, size_t index)
{
  int *block = calloc (2, sizeof (int));
  struct message *message = (struct message *)(block + offset);
  block[index] = 1;
  block[0] = 1;
  message->header = 2;
  int result = block[0];
  free (block);
  return result;
}

int
main (void)
{
  CHECK_ALLOCATIONS (0, update_header (0, 1) == 2);
}
