/* Contents are not swapped if a direct access, a comparison or an older
   pointer could observe it.  */
/* { dg-do run } */

#include "check.h"

struct row
{
  int a, b;
};
#define LOOP(extra)                                                           \
  struct row one = { 1, 2 }, two = { 3, 4 }, *old = &one, *new = &two,        \
             *last = &one;                                                    \
  int sum = 0;                                                                \
  for (int i = 0; i < n; i++)                                                 \
    {                                                                         \
      new->a += old->b;                                                       \
      extra;                                                                  \
      struct row *t = old;                                                    \
      old = new;                                                              \
      new = t;                                                                \
    }                                                                         \
  return sum * 100 + old->a

OPAQUE int
named (int n)
{
  LOOP (sum += one.a);
}

OPAQUE int
compared (int n)
{
  LOOP (sum += old == &one);
}

OPAQUE int
lagging (int n)
{
  LOOP ((sum += last->b, last = i % 3 ? last : new));
}

int
main (void)
{
  CHECK (named (3) == 1107 && compared (3) == 207 && lagging (3) == 1007);
}

/* { dg-final { scan-tree-dump-not "pointer-swap" "sroa-details" } } */
