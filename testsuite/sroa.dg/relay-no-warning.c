/* A read that moves to a partly initialized source gets no warning.  */
/* { dg-do run } */
/* { dg-options "-Wall -Wextra" } */

#include <stdlib.h>
typedef struct
{
  int n;
  int v[70];
} record;

__attribute__ ((noipa)) int
pick (int i)
{
  record *a = malloc (sizeof *a);
  if (!a)
    abort ();
  a->n = i;
  record t = *a;
  return i > 5 ? t.v[i] : t.n;
}

int
main (void)
{
  if (pick (3) != 3)
    abort ();
}
