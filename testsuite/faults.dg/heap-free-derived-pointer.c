/* The guard of the release cannot be folded, and GCC must not warn that it
   frees the buffer.  */
/* { dg-do run } */
/* { dg-options "-Wall -Werror" } */

#define _POSIX_C_SOURCE 200809L
#include <stdlib.h>
#include <string.h>

__attribute__ ((noipa)) int
parse_copy (const char *text, size_t length)
{
  char *copy = malloc (64);
  if (!copy)
    return 0;
  char *end = stpcpy (copy, text);
  int value = atoi (copy);
  free (end - length);
  return value;
}

int
main (void)
{
  if (parse_copy ("1234", 4) != 1234)
    abort ();
}
