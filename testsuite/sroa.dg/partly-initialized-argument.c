/* Passing a partly initialized struct gets no warning.  */
/* { dg-do run } */
/* { dg-options "-Wall -Wextra" } */

#include <stdlib.h>
struct O
{
  _Bool has;
  long v;
};
static __attribute__ ((noinline)) struct O
wrap (struct O o)
{
  struct O r = o;
  r.has = !!o.has;
  return r;
}
__attribute__ ((noipa)) void
none (struct O *q)
{
  struct O o;
  o.has = 0;
  *q = wrap (o);
}
int
main (void)
{
  struct O o;
  none (&o);
  if (o.has)
    abort ();
}
