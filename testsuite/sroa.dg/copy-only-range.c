/* Bytes that are only copied remain one block copy.  */
/* { dg-do run } */

#include "check.h"

struct big
{
  int head;
  char bulk[200];
  int tail;
};

OPAQUE void
f (struct big *to, const struct big *from)
{
  struct big b = *from;
  b.head += b.tail;
  b.tail = 0;
  *to = b;
}

int
main (void)
{
  struct big a = { 1, "text", 2 };
  a.bulk[199] = 9;
  f (&a, &a);
  CHECK (a.head == 3 && a.tail == 0 && a.bulk[199] == 9
         && !strcmp (a.bulk, "text"));
}

/* { dg-final { scan-tree-dump {partition \[4, 204\) in memory: these bytes are only copied} "sroa-details" } } */
/* { dg-final { scan-tree-dump {MEM <unsigned char\[200\]>} "sroa-details" } } */
