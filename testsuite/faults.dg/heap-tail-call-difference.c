/* One path returns an iteration count computed from a buffer's address; the other is a tail call.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

#include <stdlib.h>
long total;
long run_step (int count, long length);
long (*volatile next_step) (int, long) = run_step;
__attribute__ ((noinline)) static void fill_block (char *block, int count) { for (int i = 0; i < 32; i++) block[i] = i == (count & 15) + 3 ? ' ' : 'a'; }
long run_step (int count, long length)
{ total += length;
  char *text = malloc (32); fill_block (text, count);
  char *end = text; while (*end != ' ') end++;
  length = 0; for (char *p = text; p < end; p += 2) length++;
  free (text);
  if (!count) return length;
  return next_step (count - 1, 0);
}
int main (void) { if (next_step (3000000, 0) != 2) abort (); }
