/* Selects on a comparison that x86 lacks are conditional moves too, and give
   the same results for NaNs and signed zeros.  */
/* { dg-do run } */

#include "support/check.h"

struct selection
{
  double value;
  long index;
  float weight;
};

/* Optimized, this has two conditional jumps: into the loop and back.  */
#define DEFINE_LOOP(name, attribute, condition)                               \
  [[gnu::noipa, gnu::attribute]] struct selection name (                      \
      const double *operands, int count)                                      \
  {                                                                           \
    struct selection result = { 1.5, 7, 2.5 };                                \
    double b = 1;                                                             \
    for (int i = 0; i < count; i++)                                           \
      {                                                                       \
        double a = operands[i];                                               \
        if (__builtin_expect_with_probability (condition, 1, 0.5))            \
          result = (struct selection){ a, i, 4.5 }, b = a;                    \
      }                                                                       \
    return result;                                                            \
  }

#define FOR_EACH_CONDITION(apply)                                             \
  apply (less, a < b) apply (less_equal, a <= b) apply (less_constant, a < 0) \
      apply (equal, a == b) apply (unequal, a != b)

#define DEFINE_PAIR(name, condition)                                          \
  DEFINE_LOOP (select_##name, used, condition)                                \
  DEFINE_LOOP (expect_##name, optimize (0), condition)

FOR_EACH_CONDITION (DEFINE_PAIR)

static void
check_equal (struct selection actual, struct selection expected)
{
  CHECK (!__builtin_memcmp (&actual.value, &expected.value, sizeof (double)));
  CHECK (actual.index == expected.index && actual.weight == expected.weight);
}

#define CHECK_PAIR(name, condition)                                           \
  check_equal (select_##name (operands, 2), expect_##name (operands, 2));

int
main (void)
{
  const double values[]
      = { -1, -0.0, 0, 1, __builtin_inf (), __builtin_nan ("") };
  for (int i = 0; i < 36; i++)
    {
      const double operands[] = { values[i / 6], values[i % 6] };
      FOR_EACH_CONDITION (CHECK_PAIR)
    }
}

/* { dg-final { scan-tree-dump {optimized: comparison of a select swapped} "gsaselect-details" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-assembler-not {(?w)^select_[a-z_]+:(?:(?!\.size).)*\tj(?:(?!\.size).)*\tj(?:(?!\.size).)*\tj(?!mp)} { target { x86_64-*-* && lp64 } } } } */
