/* No -Wfree-nonheap-object for a block that strcpy has returned.  */
/* { dg-do run } */

#include <stdlib.h>
#include <string.h>
int main (int argc, char **argv)
{
  char *text = strcpy (malloc (64), argc > 1 ? "first" : "second value");
  size_t length = strlen (text);
  free (text);
  if (length != 12) abort ();
}
