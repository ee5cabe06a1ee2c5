/* A long chain of copies becomes one copy, even if its ends overlap.  */
/* { dg-do run } */
/* GCC's forwprop would propagate the copies first.  */
/* { dg-options "-fno-tree-forwprop" } */

#include "check.h"

#define COPY(to, from) memcpy (&to, &from, sizeof to)
#define CHAIN(to, from)                                                       \
  COPY (t[0], from);                                                          \
  COPY (t1, t[0]);                                                            \
  COPY (t2, t1);                                                              \
  COPY (t3, t2);                                                              \
  COPY (t4, t3);                                                              \
  COPY (t5, t4);                                                              \
  COPY (t6, t5);                                                              \
  COPY (t7, t6);                                                              \
  COPY (t8, t7);                                                              \
  COPY (t9, t8);                                                              \
  COPY (to, t9)

struct run
{
  int v[100];
};

OPAQUE int
f (int x)
{
  int row[101] = { x, x + 1, x + 2, x + 3, 1000 };
  struct run t[1], t1, t2, t3, t4, t5, t6, t7, t8, t9;
  CHAIN (*(struct run *)&row[1], row);
  return row[1] * 100 + row[2] * 10 + row[3] + row[5] + row[9];
}

int
main (void)
{
  CHECK (f (1) == 1123);
}

/* { dg-final { scan-tree-dump "shortened the chain of copies" "sroa-details" } } */
/* { dg-final { scan-tree-dump-not {&row \+ 4B\] = [^;]*&row\];} "sroa-details" } } */
