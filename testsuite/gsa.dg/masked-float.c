/* Float operations on masked operands give the same bits as behind their
   branches, and raise no other exception.  */
/* { dg-do run } */
/* { dg-options "-lm -ffp-contract=off -fexcess-precision=standard -fplugin-arg-sroagsa-adaptive-interval=1" } */

#include "support/check.h"
#include <fenv.h>
#include <float.h>

/* Each has a condition on FLAG or X, and an operation that could trap.  */
/* clang-format off */
#define FOR_EACH_BODY(apply) \
  apply (sum, if (flag) result += x) \
  apply (difference, if (!flag) result -= x) \
  apply (reversed_difference, if (flag) result = x - result) \
  apply (both_arms, if (flag) result += x; else result -= y) \
  apply (constant, if (flag) result += 0.1) \
  apply (product, if (flag) result += x * y) \
  apply (quotient, if (flag) result = 3 / x + y / 0.1) \
  apply (zero_divisor, if (flag) result = x / 0.0) \
  apply (infinite_factor, if (flag) result = x * __builtin_inf ()) \
  apply (narrowing, if (flag) result = (float)x) \
  apply (to_integer, if (flag && x == 0.1) count += (int)(x * 50)) \
  apply (from_integer, if (flag) result = (float)(count + 0x7fffff01)) \
  apply (range, if (x > 0 && x < y) count += 3) \
  apply (guarded_order, if (flag && x < 1) count += 3) \
  apply (nested, if (flag) { result += x; if (y == 0) result -= x; })
/* clang-format on */

#define DEFINE_LOOP(name, attribute, body)                                    \
  [[gnu::noipa, gnu::attribute]] double name (const double *operands,         \
                                              int flags, int length)          \
  {                                                                           \
    double result = -0.0;                                                     \
    int count = 0;                                                            \
    for (int i = 0; i < length; i++)                                          \
      {                                                                       \
        double x = operands[2 * i], y = operands[2 * i + 1];                  \
        bool flag = flags >> i & 1;                                           \
        body;                                                                 \
      }                                                                       \
    return count ? count : result;                                            \
  }

#define DEFINE_PAIR(name, body)                                               \
  DEFINE_LOOP (masked_##name, used, body)                                     \
  DEFINE_LOOP (reference_##name, optimize (0), body)

FOR_EACH_BODY (DEFINE_PAIR)

typedef double loop_function (const double *operands, int flags, int length);

static void
compare_loops (loop_function *masked, loop_function *reference,
               const double *operands, int flags)
{
  feclearexcept (FE_ALL_EXCEPT);
  double expected = reference (operands, flags, 6);
  int expected_exceptions = fetestexcept (FE_ALL_EXCEPT);
  feclearexcept (FE_ALL_EXCEPT);
  double actual = masked (operands, flags, 6);
  /* GCC deletes an operation whose result is overwritten.  */
  CHECK (!fetestexcept (FE_ALL_EXCEPT & ~expected_exceptions));
  CHECK (expected != expected
             ? actual != actual
             : !__builtin_memcmp (&actual, &expected, sizeof actual));
}

#define COMPARE_PAIR(name, body)                                              \
  compare_loops (masked_##name, reference_##name, operands, flags);

int
main (void)
{
  static const double values[] = { 0,
                                   -0.0,
                                   0.1,
                                   -1,
                                   DBL_MAX,
                                   DBL_TRUE_MIN,
                                   __builtin_inf (),
                                   __builtin_nan ("") };
  double operands[12];
  for (int pair = 0; pair < 64; pair++)
    for (int flags = 0; flags < 64; flags += 7)
      {
        for (int i = 0; i < 12; i++)
          operands[i] = values[i % 2 ? pair / 8 : pair % 8];
        FOR_EACH_BODY (COMPARE_PAIR)
      }
}

/* { dg-final { scan-tree-dump-times {branch sampled} 15 "gsalower-details" { target { x86_64-*-* && lp64 } } } } */
