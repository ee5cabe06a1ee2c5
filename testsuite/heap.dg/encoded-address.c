/* An address may leave a function as text, through the indexes of a table,
   as the handles of language bindings do.  Its block escapes.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789abcdef";

[[gnu::noipa]] static void
create_handle (char *handle, int id)
{
  char *block = malloc (32);
  if (snprintf (block, 32, "%d", id) > 1)
    {
      free (block);
      return;
    }
  for (int i = 0; i < 16; i++)
    handle[15 - i] = digits[(uintptr_t)block >> 4 * i & 15];
}

int
main (void)
{
  char handles[2][17] = {};
  create_handle (handles[0], 1);
  create_handle (handles[1], 2);
  char *first = (char *)(uintptr_t)strtoull (handles[0], nullptr, 16);
  char *second = (char *)(uintptr_t)strtoull (handles[1], nullptr, 16);
  if (strcmp (first, "1") != 0 || strcmp (second, "2") != 0)
    abort ();
  free (first);
  free (second);
}
