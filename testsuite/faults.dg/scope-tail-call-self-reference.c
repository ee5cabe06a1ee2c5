/* The tail call is in the scope of CURSOR, before its first use in that iteration.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

#include <stdlib.h>
struct cursor { char *at; char text[32]; };
long total;
int run_step (int count);
int (*volatile next_step) (int) = run_step;
__attribute__ ((noipa, pure)) int read_cursor (const struct cursor *cursor) { return *cursor->at; }
__attribute__ ((noipa)) int has_input (void) { return ++total & 3; }
int run_step (int count)
{
  int pair[2] = { count, 2 };
  total += 4 * (pair[count & 1] & 1);
  if (!count) return 0;
  for (;;)
    { struct cursor cursor;
      if (!has_input ()) return next_step (count - 1);
      cursor.at = cursor.text; cursor.text[0] = 4;
      total += read_cursor (&cursor); } }
int main (void) { if (next_step (3000000) != 0) abort (); }
