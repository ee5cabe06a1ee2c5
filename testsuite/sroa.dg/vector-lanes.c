/* A vector that is also accessed by lane stays one register.  */
/* { dg-do run } */
/* { dg-options "-Wno-psabi" } */

#include "check.h"

typedef float floats __attribute__ ((vector_size (16)));
union pack
{
  floats all;
  float lane[4];
};

OPAQUE float
f (const floats *p, int n)
{
  union pack v = { p[0] };
  for (int i = 0; i < n; i++)
    {
      v.all += p[i];
      if (v.lane[3] > 10)
        v.lane[2] = 0;
    }
  return v.lane[0] + v.lane[2];
}

int
main (void)
{
  floats p[3] = { { 1, 2, 3, 4 }, { 1, 1, 1, 1 }, { 2, 2, 2, 2 } };
  CHECK (f (p, 2) == 10 && f (p, 3) == 5);
}

/* { dg-final { scan-tree-dump {replacement \[0, 16\) floats} "sroa-details" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-tree-dump "BIT_INSERT_EXPR" "sroa-details" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-assembler-not {%xmm\d+, -\d+\(%rsp\)} { target { x86_64-*-* && lp64 } } } } */
