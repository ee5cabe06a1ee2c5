/* The integer result of a const built-in function may carry an address: a
   block whose byte-swapped address is returned or stored escapes.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Return a handle in network byte order, or 0 for a negative ID.  */

[[gnu::noipa]] static uint64_t
create_request (int id)
{
  char *request = malloc (32);
  if (snprintf (request, 32, "%d", id) > 1)
    {
      free (request);
      return 0;
    }
  return __builtin_bswap64 ((uintptr_t)request);
}

int
main (void)
{
  char *first = (char *)(uintptr_t)__builtin_bswap64 (create_request (1));
  char *second = (char *)(uintptr_t)__builtin_bswap64 (create_request (2));
  if (strcmp (first, "1") != 0 || strcmp (second, "2") != 0)
    abort ();
  free (first);
  free (second);
}
