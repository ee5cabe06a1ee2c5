/* A branch with a stated probability of 0.5 is converted without a sample, in
   a loop or not, if that is legal.  */
/* { dg-do run } */

#include "support/check.h"

#define UNPREDICTABLE(condition)                                              \
  __builtin_expect_with_probability (condition, 1, 0.5)

static inline bool
is_unpredictable (bool condition)
{
  return UNPREDICTABLE (condition);
}

KERNEL long
convert_outside_loop (long a, long b, long x, long y)
{
  if (UNPREDICTABLE (a == b))
    x = x * 3 + a, y ^= x;
  return x * y;
}

KERNEL void
mask_outside_loop (int *output, int value)
{
  if (!is_unpredictable (value < 0))
    *output = value;
}

KERNEL int *
convert_in_loop (const int *values, int count, int *output)
{
  for (int i = 0; i < count; i++)
    if (is_unpredictable (values[i] == 3))
      *output++ = i;
  return output;
}

KERNEL long
convert_conjunction (long a, long b, long x, long y)
{
  if (UNPREDICTABLE (a > 2 && b < a))
    x = x * 3 + a, y ^= x;
  return x * y;
}

KERNEL long
convert_inner_branch (const int *values, int count)
{
  long x = 0, y = 0;
  for (int i = 0; i < count; i++)
    if (int value = values[i]; value > i)
      {
        if (UNPREDICTABLE (value & 1))
          x = x * 3 + value, y ^= x;
        y += 5;
      }
  return x * y;
}

KERNEL int
keep_division (int a, int b)
{
  if (UNPREDICTABLE (b != 0))
    a = a / b + 1;
  return a;
}

KERNEL long
keep_other_probability (long a, long b, long x, long y)
{
  if (__builtin_expect_with_probability (a == b, 1, 0.7))
    x = x * 3 + a, y ^= x;
  return x * y;
}

template <bool has_hint>
static inline bool
is_equal (long a, long b)
{
  return has_hint ? UNPREDICTABLE (a == b) : a == b;
}

template <bool has_hint>
static inline long
update_product (long a, long b, long x, long y)
{
  if (is_equal<has_hint> (a, b))
    x = x * 3 + a, y ^= x;
  return x * y;
}

/* Two branches from one source line, of which one has a hint.  */

KERNEL long
convert_one_instance (long a, long b, long c, long x, long y)
{
  return update_product<false> (a, c, update_product<true> (a, b, x, y), y);
}

int
main ()
{
  int values[] = { 3, 4, 3, 7 }, output[2];
  CHECK (convert_outside_loop (1, 1, 2, 3) == 28);
  CHECK (convert_outside_loop (1, 0, 2, 3) == 6);
  mask_outside_loop (nullptr, -1);
  mask_outside_loop (output, 9);
  CHECK (output[0] == 9);
  CHECK (convert_in_loop (values, 4, output) == output + 2 && output[1] == 2);
  CHECK (convert_conjunction (3, 1, 2, 3) == 90);
  CHECK (convert_conjunction (3, 4, 2, 3) == 6);
  CHECK (convert_inner_branch (values, 2) == 39);
  CHECK (keep_division (7, 0) == 7);
  CHECK (keep_other_probability (1, 1, 2, 3) == 28);
  CHECK (convert_one_instance (1, 1, 0, 2, 3) == 84);
}

/* { dg-final { scan-tree-dump-times {replaced by \d+ selects?(?: and masked accesses)?: the source says that it is unpredictable} 6 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-not {:35:\d+: optimized: branch sampled} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {:65:\d+: missed: branch kept: [^\n]*trap} "gsalower-details" } } */
