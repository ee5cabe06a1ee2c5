/* A function that recurses through a pointer gets no buffer: 20,000 frames
   fit in a stack of 8 MiB only without one.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include <stdio.h>
#include <stdlib.h>

static long (*volatile visit_node) (int depth, size_t size);

static long
count_characters (int depth, size_t size)
{
  char *text = malloc (size);
  long count = snprintf (text, size, "%d", depth & 7);
  free (text);
  return depth > 1 ? count + visit_node (depth - 1, size) : count;
}

int
main (void)
{
  visit_node = count_characters;
  if (visit_node (20000, 8) != 20000)
    abort ();
}
