/* A callee captures a pointer that it aligns by a shift and a product.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include "support/count.h"

static char *stored_block;

NOINLINE static void
store_aligned (char *pointer)
{
  uintptr_t word_index = (uintptr_t)pointer >> 3;
  stored_block = (char *)(word_index * 8);
}

OPAQUE static void
create_block (int id)
{
  char *block = malloc (32);
  if (snprintf (block, 32, "%d", id) > 1)
    free (block);
  else
    store_aligned (block + (id & 7));
}

int
main (void)
{
  create_block (1);
  char *first = stored_block;
  create_block (2);
  CHECK (strcmp (first, "1") == 0);
  free (first);
  free (stored_block);
}
