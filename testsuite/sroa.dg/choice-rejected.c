/* Non-local memory gets no speculated load and no added store.  */
/* { dg-do run } */

#include "check.h"

struct pair
{
  int x, y;
};

OPAQUE int
conditional (int c, int reads, const struct pair *outside)
{
  struct pair a = { c, 2 };
  const struct pair *p = c ? &a : outside;
  return reads ? p->x : -1;
}

OPAQUE int
after_store (int c, int *outside)
{
  struct pair a = { c, 2 };
  int *p = c ? &a.x : outside;
  *outside = 9;
  return *p;
}

OPAQUE int
stores (int c, struct pair *outside)
{
  struct pair a = { 1, 2 };
  struct pair *p = c ? &a : outside;
  p->y = 5;
  return a.y;
}

int
main (void)
{
  static const struct pair constant = { 3, 4 };
  int i = 0;
  CHECK (conditional (0, 0, 0) == -1 && conditional (6, 1, 0) == 6
         && after_store (0, &i) == 9
         && stores (1, (struct pair *)&constant) == 5);
}

/* { dg-final { scan-tree-dump "rejected: it is accessed through a pointer with other targets" "sroa-details" } } */
/* { dg-final { scan-tree-dump-not "pointer-choice" "sroa-details" } } */
