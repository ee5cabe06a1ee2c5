/* A local table of constants, or of addresses, becomes read-only data.  */
/* { dg-do run } */
/* { dg-options "-O2" } */
/* There GCC fills the tables by copying from its constant pool.  */
/* { dg-additional-options "-w" { target s390*-*-* } } */
/* { dg-additional-options "-w" { target aarch64*-*-* } } */

#include "check.h"

int global;

OPAQUE double
numbers (unsigned i)
{
  struct
  {
    char tag;
    double value;
  } t[5] IN_REGISTERS = { { 1, 0.5 }, { 2, 1.5 }, [4] = { 3, -2 } };
  return t[i].tag * t[i].value;
}

OPAQUE const void *
addresses (unsigned i)
{
  const void *t[5] IN_REGISTERS = { "one", &global, 0, "four", &global };
  return t[i];
}

OPAQUE int
walked (int limit)
{
  int t[6] IN_REGISTERS = { 1, 3, 7, 15, 31, 1000 };
  const int *p = t;
  while (*p < limit)
    p++;
  return p - t + (p == &t[2]) * 10;
}

int
main (void)
{
  CHECK (numbers (1) == 3 && numbers (2) == 0 && numbers (4) == -6);
  CHECK (!strcmp (addresses (3), "four") && addresses (1) == &global
         && !addresses (2) && addresses (4) == &global);
  CHECK (walked (5) == 12 && walked (20) == 4);
}

/* { dg-final { scan-tree-dump-times {Transformation \d+: table} 3 "sroa-details" { target { { ! s390*-*-* } && { ! aarch64*-*-* } } } } } */
