/* The body of a helper that GCC finds too large to inline at -O2.  */

#include "check.h"

struct state
{
  unsigned a, b, c, d, e, f;
};

#define ROUND(s, x)                                                           \
  ((s).a += (s).b ^ (x), (s).b = (s).b * 5 + (s).c, (s).c ^= (s).d >> 3,      \
   (s).d += (s).e << 2, (s).e -= (s).f ^ (s).a, (s).f += (s).a >> 5)
#define STIR(s, x)                                                            \
  (ROUND (s, x), ROUND (s, x), ROUND (s, x), ROUND (s, x), ROUND (s, x))

#define HELPER(name)                                                          \
  void name (struct state *s, unsigned x) { STIR (*s, x); }

#define CALLER(name, helper, attributes)                                      \
  unsigned name (unsigned n)                                                  \
  {                                                                           \
    struct state s attributes = { 1, 2, 3, 4, 5, 6 };                         \
    for (unsigned i = 0; i < n; i++)                                          \
      helper (&s, i), helper (&s, n);                                         \
    return s.a;                                                               \
  }
