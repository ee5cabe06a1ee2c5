/* Selects are conditional moves in the assembly: nested ones, those that share
   a condition, and those of floats on any condition.  */
/* { dg-options "-fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/check.h"

unsigned
nested (int op, unsigned a, unsigned b)
{
  switch (op)
    {
    case 0:
      return a + b;
    case 1:
      return a ^ b;
    case 5:
      return b - a;
    default:
      return a * 5;
    }
}

double
float_on_integers (int a, int b, double x, double y)
{
  return a < b ? x : y;
}

double
floats_on_one_test (double a, double b, double *p, double x, double y)
{
  double first = x, second = y;
  if (a < b)
    first = y, second = x;
  *p = first;
  return second;
}

long
one_test (long a, long b, long x, long y)
{
  long first = x, second = y;
  if (a < b)
    first = a, second = b;
  return first * second;
}

/* { dg-final { scan-tree-dump {optimized: nested select expanded separately} "gsaselect-details" } } */
/* { dg-final { scan-tree-dump {optimized: float select moved to integer registers} "gsaselect-details" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-assembler-not {\tj[a-z]+\t} { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-assembler-not {\tset[a-z]+\t} { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-assembler-times {\tcmov} 6 { target { x86_64-*-* && lp64 } } } } */
