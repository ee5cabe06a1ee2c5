/* Copying a struct with a freed pointer in it gets no warning.  */
/* { dg-do run } */
/* { dg-options "-Wall -Wextra" } */

#include <stdlib.h>
#include <string.h>
struct val
{
  int kind;
  union
  {
    char *s;
    long i;
    double d;
  };
};
__attribute__ ((noipa)) void
clear (struct val *p)
{
  struct val v = *p;
  free (v.s);
  v.kind = 0;
  *p = v;
}
struct buf
{
  char *p;
  size_t n, a, b;
};
__attribute__ ((noipa)) void
release (struct buf *o)
{
  struct buf b = *o;
  free (b.p);
  b.n = 0;
  *o = b;
}
int
main (void)
{
  struct val v = { 1, { malloc (1) } };
  struct buf b = { malloc (1), 1, 2, 3 };
  clear (&v);
  release (&b);
  if (v.kind || b.n)
    abort ();
}
