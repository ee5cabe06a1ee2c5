/* A stack buffer must not prevent a tail call with an aggregate argument.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */
/* { dg-final { scan-tree-dump "moved an allocation of 32 bytes" "heap-details" } } */

#include <stdlib.h>
#include <string.h>
char digits[32] = "0";
struct span { const char *data; long length; };
typedef long handler (struct span, long);
handler *volatile next_handler;
long run_step (struct span input, long sum)
{
  if (input.length == 0) return sum;
  char *block = malloc (32);
  if (!block) abort ();
  strcpy (block, digits);
  sum += strtol (block, NULL, 10);
  free (block);
  input.length--;
  return next_handler (input, sum);
}
int main (void)
{
  next_handler = run_step;
  if (run_step ((struct span){ "", 5000000 }, 0) != 0) abort ();
}
