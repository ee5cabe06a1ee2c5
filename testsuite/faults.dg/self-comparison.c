/* Under -fsignaling-nans, GCC computes the value of "x == x" with an
   instruction that raises FE_INVALID for a quiet NaN.  Its branch does not. */
/* { dg-do run } */
/* { dg-options "-O2 -fsignaling-nans -lm" } */

#include <fenv.h>

static inline long
add_if_equal (double left, double right, long sum, long increment)
{
  if (__builtin_expect_with_probability (left == right, 1, 0.5))
    sum += increment * 3;
  return sum;
}

[[gnu::noipa]] long
add_if_number (double value, long sum, long increment)
{
  return add_if_equal (value, value, sum, increment);
}

[[gnu::noipa]] long
add_if_nan (float value, long sum, long increment)
{
  if (__builtin_expect_with_probability (value != value, 1, 0.5))
    sum += increment * 3;
  return sum;
}

int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  if (add_if_number (__builtin_nan (""), 1, 2) != 1
      || add_if_nan (__builtin_nanf (""), 1, 2) != 7
      || fetestexcept (FE_INVALID))
    __builtin_abort ();
}
