/* A histogram stays in memory, and a large array keeps only its own bytes
   there.  */
/* { dg-do run } */

#include "check.h"

OPAQUE int
histogram (const char *p)
{
  int a[4] = { 0 };
  for (; *p; p++)
    a[*p & 3]++;
  return a[1] * 10 + a[2];
}

OPAQUE int
beside (const char *p)
{
  struct
  {
    int count, sum;
    char text[64];
  } s;
  s.count = s.sum = 0;
  for (; *p; p++)
    {
      s.text[s.count++] = *p;
      s.sum += s.text[s.count / 2 * (s.count > 2)];
    }
  return s.sum;
}

int
main (void)
{
  CHECK (histogram ("aabe") == 31 && beside ("\1\2\3\4") == 7);
}

/* { dg-final { scan-tree-dump-not {Transformation \d+: index} "sroa-details" } } */
/* { dg-final { scan-tree-dump "split 's' into memory and 2 scalars" "sroa-details" } } */
