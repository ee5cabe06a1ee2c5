/* A handler sees the old value of a result, and copies that may throw are not
   rewritten.  */
/* { dg-do run } */

#include "check.h"

struct Small
{
  int a;
  char b[3];
};

OPAQUE Small
make (int k)
{
  if (k < 0)
    throw k;
  return { k, { 1, 2, 3 } };
}

OPAQUE int
f (int k, int n)
{
  Small s{ 7, { 8, 9, 10 } };
  try
    {
      for (int i = 0; i < n; i++)
        {
          s.b[1]++;
          s = make (k - i);
          s.a += s.b[1];
        }
    }
  catch (int)
    {
      return -(s.a + s.b[1]);
    }
  return s.a;
}

int
main ()
{
  CHECK (f (-1, 1) == -17 && f (1, 2) == 2 && f (0, 2) == -5);
}

/* { dg-final { scan-tree-dump "packed 's'" "sroa-details" { target { x86_64-*-* && lp64 } } } } */
