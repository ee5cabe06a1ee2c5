/* The size of a stack buffer must not cause a warning on a fortified call.  */
/* { dg-options "-Wall -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=3" } */
/* { dg-final { scan-tree-dump-times "moved allocations of up to" 2 "heap-details" } } */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char directory[4096];
int print_path (const char *name)
{
  char *path = malloc (strlen (directory) + strlen (name) + 2);
  if (!path) return 0;
  sprintf (path, "%s/%s", directory, name);
  int result = puts (path);
  free (path);
  return result;
}
int print_directory (size_t size)
{
  char *copy = malloc (size);
  if (!copy) return 0;
  snprintf (copy, size, "%s", directory);
  int result = puts (copy);
  free (copy);
  return result;
}
