/* The targets of pointers in promoted members are promoted in later
   iterations.  */
/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-sra" } */

#include "check.h"

struct link
{
  struct link *next;
  int value;
};

OPAQUE int
f (int n)
{
  struct link a IN_REGISTERS = { 0, 1 }, b IN_REGISTERS = { &a, 2 },
                c IN_REGISTERS = { &b, 3 };
  for (int i = 0; i < n; i++)
    c.next->next->value += c.next->value + c.value;
  return a.value;
}

int
main (void)
{
  CHECK (f (4) == 21);
}

/* { dg-final { scan-tree-dump {replaced 'c'.*replaced 'b'.*replaced 'a'} "sroa-details" } } */
