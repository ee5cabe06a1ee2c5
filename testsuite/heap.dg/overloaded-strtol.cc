/* An overload of strtol in a system header has no contract.  */
/* { dg-options "-O2" } */

#include "support/overloaded-strtol.h"

int
main (int, char **arguments)
{
  char *text = __builtin_strdup (arguments[0]);
  long value = strtol (text, nullptr);
  __builtin_free (text);
  return value;
}

/* { dg-final { scan-tree-dump {stays on the heap: it is reachable from an argument} "heap-details" } } */
