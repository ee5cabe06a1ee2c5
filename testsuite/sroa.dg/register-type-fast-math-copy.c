/* Copying a struct of doubles preserves the sign bit under -ffast-math.  */
/* { dg-do run } */
/* { dg-options "-ffast-math" } */

#include <stdlib.h>
#include <string.h>
#include <limits.h>
struct Box
{
  double d[3];
};
struct Msg
{
  long long a, b, c;
};
static const struct Msg lo = { LLONG_MIN, 1, 2 }, zero = { 0, 3, 4 };
__attribute__ ((noipa)) void
f (int c, struct Box *out)
{
  struct Box b;
  if (c)
    memcpy (&b, &lo, sizeof b);
  else
    memcpy (&b, &zero, sizeof b);
  *out = b;
}
int
main (void)
{
  struct Msg m;
  struct Box b;
  f (1, &b);
  memcpy (&m, &b, sizeof m);
  if (m.a != LLONG_MIN)
    abort ();
  f (0, &b);
  memcpy (&m, &b, sizeof m);
  if (m.a != 0)
    abort ();
}
