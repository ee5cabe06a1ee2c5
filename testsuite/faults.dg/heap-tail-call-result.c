/* A stack buffer must not prevent a tail call with an aggregate result.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */
/* { dg-final { scan-tree-dump "moved an allocation of 32 bytes" "heap-details" } } */

#include <stdlib.h>
#include <string.h>
char digits[32] = "0";
struct result { long sum, status; };
typedef struct result handler (long, long);
handler *volatile next_handler;
struct result run_step (long count, long sum)
{
  if (count == 0) return (struct result){ sum, 1 };
  char *block = malloc (32);
  if (!block) abort ();
  strcpy (block, digits);
  sum += strtol (block, NULL, 10);
  free (block);
  return next_handler (count - 1, sum);
}
int main (void)
{
  next_handler = run_step;
  if (run_step (5000000, 0).status != 1) abort ();
}
