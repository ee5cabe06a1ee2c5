// A handler joins the path from the scope of TEXT to the tail call.
// { dg-do run { target { x86_64-*-* && lp64 } } }
// { dg-options "-O2" }

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
long total;
int run_step (int count);
int (*volatile next_step) (int) = run_step;
int main () { if (next_step (3000000) != 0) abort (); }
char *current_text;
__attribute__ ((noipa)) void check_total () { if (total < 0) throw 1; }
int run_step (int count)
{
  if (!count) return 0;
  { char text[32]; snprintf (text, 32, "%d", count); current_text = text; total += strlen (current_text); }
  int pair[2] = { count, 2 };
  total += pair[count & 1];
  try { check_total (); } catch (int) { total = 0; }
  return next_step (count - 1);
}
