/* GCC deletes the second free on one path, which leaves a tail call.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
long total;
int step (int count);
int (*volatile next_step) (int) = step;
int main (void) { if (next_step (3000000) != 0) abort (); }
int step (int count)
{
  if (!count) return 0;
  char *text = malloc (16);
  snprintf (text, 16, "%d", count);
  total += text[0];
  if (count > 1) { free (text); text = NULL; total++; }
  int result = next_step (count - 1);
  free (text);
  if (count <= 1) puts ("last");
  return result;
}
