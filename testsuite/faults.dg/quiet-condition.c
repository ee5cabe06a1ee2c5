/* The result of a quiet comparison reaches a condition as a bool.  A select of
   floats on it would raise FE_INVALID for a NaN.  */
/* { dg-do run } */
/* { dg-options "-O2 -lm" } */

#include "../gsa.dg/support/check.h"
#include <fenv.h>

#define UNPREDICTABLE(condition)                                              \
  __builtin_expect_with_probability (condition, 1, 0.5)

[[gnu::noipa]] double
negate_if_greater (double left, double right, double value)
{
  if (UNPREDICTABLE (__builtin_isgreater (left, right)))
    value = -value;
  return value;
}

/* The comparison reaches the select only once GCC has folded the shift.  */

[[gnu::noipa]] double
negate_if_flag (double left, double right, double value)
{
  bool is_greater = __builtin_isgreater (left, right);
  if (UNPREDICTABLE (is_greater << 4))
    value = -value;
  return value;
}

int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  CHECK (negate_if_greater (__builtin_nan (""), 1, 2) == 2);
  CHECK (!fetestexcept (FE_INVALID));
  CHECK (negate_if_flag (__builtin_nan (""), 1, 2) == 2);
  CHECK (!fetestexcept (FE_INVALID));
}
