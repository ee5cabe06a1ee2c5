/* A release that the analysis finds unreachable must not receive a buffer.  */
/* { dg-do run } */

#include <stdlib.h>
struct parser { int version; int sum; };
__attribute__((noipa)) static int parse (const int *input, int count)
{
  struct parser *p = malloc (sizeof *p);
  if (!p) return -1;
  p->sum = 0;
  for (int i = 0; i < count; i++)
    if (input[i] == 0) p->version = 2;
    else if (p->version != 2) { free (p); return -2; }
    else p->sum += input[i];
  int sum = p->sum;
  free (p);
  return sum;
}
int main (void) { int input[] = {0,1,2}; if (parse (input, 3) != 3) abort (); }
