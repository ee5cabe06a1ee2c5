// std::sort is specialized for each function pointer that it is given, and
// keeps its indirect calls for an unknown one.
// { dg-do run }

#include "check.h"
#include <algorithm>

static bool
is_less (int a, int b)
{
  return a < b;
}

static bool
is_greater (int a, int b)
{
  return a > b;
}

OPAQUE void
sort_both_ways (int *ascending, int *descending, int count)
{
  std::sort (ascending, ascending + count, is_less);
  std::sort (descending, descending + count, is_greater);
}

OPAQUE void
sort_by (int *values, int count, bool (*precedes) (int, int))
{
  std::sort (values, values + count, precedes);
}

int
main ()
{
  constexpr int count = 101;
  int a[count], b[count], c[count];
  for (int i = 0; i < count; i++)
    a[i] = b[i] = c[i] = i * 37 % count;
  sort_both_ways (a, b, count);
  sort_by (c, count, is_greater);
  for (int i = 0; i < count; i++)
    CHECK (a[i] == i && b[i] == count - 1 - i && c[i] == b[i]);
}

// { dg-final { scan-ipa-dump "calls 'is_less' directly" "sroacallbacks-details" } }
// { dg-final { scan-ipa-dump "calls 'is_greater' directly" "sroacallbacks-details" } }
