/* The scope is the body of a loop before the tail call.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
long total;
int step (int count);
int (*volatile next_step) (int) = step;
int main (void) { if (next_step (3000000) != 0) abort (); }
char *current_text;
int step (int count)
{
  if (!count) return 0;
  for (int i = 0; i < (count & 3); i++) {
    char text[32];
    snprintf (text, 32, "%d", count);
    current_text = text;
    total += strlen (current_text);
  }
  int pair[2] = { count, 2 };
  total += pair[count & 1];

  return next_step (count - 1);
}
