/* LENGTH is an iteration count that GCC computes from the address of TEXT.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

#include <stdio.h>
#include <stdlib.h>
long total;
int run_step (int count, long length);
int (*volatile next_step) (int, long) = run_step;
int main (void) { if (next_step (3000000, 0) != 0) abort (); }
int run_step (int count, long length)
{
  if (!count) return 0;
  { char text[32]; snprintf (text, 32, "%d ", count);
    char *end = text; while (*end != ' ') end++;
    length = 0; for (char *p = text; p < end; p += 2) length++; }
  int pair[2] = { count, 2 };
  total += pair[count & 1];
  return next_step (count - 1, length);
}
