/* Operations that could trap are merged if every path has one.  The merged
   operation raises the same exceptions as that of the taken arm.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */

#include "support/check.h"
#include <float.h>

enum
{
  EXCEPTION_FLAGS = 0x3d
};

KERNEL long
round_half_away (double value)
{
  return value < 0 ? (long)(value - 0.5) : (long)(value + 0.5);
}

KERNEL double
scale (double value, double limit, double small, double large)
{
  return value < limit ? value * large : value * small;
}

KERNEL int
divide (int value, int selector, int first, int second)
{
  return selector ? value / first : value / second;
}

KERNEL double
different_operators (double value, double other)
{
  return value < 0 ? value * other : value + other;
}

/* The negation would change the sign of a NaN.  */

KERNEL double
variable_subtrahend (double value, double other)
{
  return value < 0 ? value - other : value + other;
}

int
main (void)
{
  CHECK (round_half_away (-2.5) == -3 && round_half_away (2.49) == 2);
  CHECK (divide (6, 1, 3, 0) == 2 && divide (6, 0, 0, 2) == 3);
  CHECK (different_operators (-2, 3) == -6
         && variable_subtrahend (-2, 3) == -5);
  __builtin_ia32_ldmxcsr (__builtin_ia32_stmxcsr () & ~EXCEPTION_FLAGS);
  CHECK (scale (DBL_MAX, 1, 0.5, 4) == DBL_MAX / 2);
  CHECK ((__builtin_ia32_stmxcsr () & EXCEPTION_FLAGS) == 0);
  return 0;
}

/* { dg-final { scan-tree-dump-times {the arms differ only in an operand} 3 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {kept: an operation could trap} 2 "gsalower-details" } } */
