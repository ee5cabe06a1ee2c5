/* Closures and coroutines lose their allocations and their indirect calls.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -std=c++23" } */
/* { dg-additional-sources "support/count.c" } */

#include "support/count.h"
#include <functional>
#include <generator>

int
sum_mapped (int count, const std::function<int (int)> &map)
{
  int sum = 0;
  for (int i = 0; i < count; i++)
    sum += map (i);
  return sum;
}

OPAQUE static int
sum_scaled (int count, int factor, int offset)
{
  int call_count = 0;
  int sum = sum_mapped (count,
                        [&] (int i)
                          {
                            call_count++;
                            return i * factor + offset;
                          });
  return sum + call_count;
}

/* The target is one of two, so the call must stay indirect.  */

OPAQUE static int
sum_either (bool is_doubled)
{
  std::function<int (int)> map = [] (int i) { return i; };
  if (is_doubled)
    map = [] (int i) { return 2 * i; };
  return sum_mapped (4, map);
}

static int live_count;

struct tracked
{
  tracked () { live_count++; }
  ~tracked () { live_count--; }
};

static std::generator<int>
count_up (int count)
{
  tracked local;
  for (int i = 0; i < count; i++)
    co_yield i;
}

OPAQUE static int
sum_generated (int count, int limit)
{
  int sum = 0;
  for (int repeat = 0; repeat < 4; repeat++)
    for (int value : count_up (count))
      {
        if (value == limit)
          break;
        sum += value;
      }
  return sum;
}

static std::generator<int>
count_twice (int count)
{
  co_yield std::ranges::elements_of (count_up (count));
  co_yield std::ranges::elements_of (count_up (count));
}

OPAQUE static int
sum_delegated (int count)
{
  int sum = 0;
  for (int value : count_twice (count))
    sum += value;
  return sum;
}

int
main ()
{
  CHECK_ALLOCATIONS (0, sum_scaled (4, 3, 1) == 26);
  CHECK (sum_either (false) == 6 && sum_either (true) == 12);
  CHECK_ALLOCATIONS (0, sum_generated (5, -1) == 40);
  CHECK_ALLOCATIONS (0, sum_generated (5, 3) == 12);
  CHECK (sum_delegated (4) == 12 && live_count == 0);
}
