/* A stack buffer whose address is stored must not prevent a tail call.  */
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
  char *text = malloc (16), *slots[2];
  snprintf (text, 16, "%d", count);
  slots[count & 1] = text;
  slots[~count & 1] = NULL;
  total += slots[total & 1] != NULL;
  free (text);
  return next_step (count - 1);
}
