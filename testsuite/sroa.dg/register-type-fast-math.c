/* Bytes copied through doubles preserve the sign bit under -ffast-math.  */
/* { dg-do run } */
/* { dg-options "-ffast-math" } */

#include <stdlib.h>
#include <string.h>
#include <limits.h>
struct Box
{
  double d[3];
}; /* aligned storage; never read as double */
struct Msg
{
  long long a, b, c;
};
static const struct Msg lo = { LLONG_MIN, 1, 2 }, zero = { 0, 3, 4 };
__attribute__ ((noipa)) void
f (int c, struct Msg *out)
{
  struct Box b;
  if (c)
    memcpy (&b, &lo, sizeof b);
  else
    memcpy (&b, &zero, sizeof b);
  memcpy (out, &b, sizeof b);
}
int
main (void)
{
  struct Msg m;
  f (1, &m);
  if (m.a != LLONG_MIN)
    abort ();
  f (0, &m);
  if (m.a != 0)
    abort ();
}
