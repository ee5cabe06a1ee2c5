/* Pointers that callees receive in iterators, spans and views.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -Wall -Wextra" } */
/* { dg-additional-sources "support/count.c" } */

#include "support/count.h"
#include <algorithm>
#include <span>
#include <vector>

OPAQUE static int
find_median (const int *items, size_t count)
{
  std::vector<int> sorted (items, items + count);
  std::sort (sorted.begin (), sorted.end ());
  return sorted[count / 2];
}

#define SUMMARIZED [[gnu::noinline, gnu::noclone]]

struct pointer_pair
{
  int *first, *second;
};

static int *saved_pointer;

SUMMARIZED static int
sum_span (std::span<int> items)
{
  return items.empty () ? 0 : items[0] + sum_span (items.subspan (1)) * 2;
}

SUMMARIZED static void
save_second (pointer_pair pair)
{
  saved_pointer = pair.second;
}

/* Only the recursive call moves FIRST to where it is saved.  */
SUMMARIZED static int
save_swapped (pointer_pair pair, int depth)
{
  if (depth)
    return save_swapped ({ pair.second, pair.first }, depth - 1) / 2 + 1;
  saved_pointer = pair.second;
  return 0;
}

SUMMARIZED static pointer_pair
swap_pair (pointer_pair pair)
{
  return { pair.second, pair.first };
}

SUMMARIZED static void
save_indexed (pointer_pair pair, size_t index)
{
  pointer_pair pairs[2] = {};
  pairs[index] = pair;
  saved_pointer = pairs[1].first;
}

SUMMARIZED static void
store_through_first (pointer_pair pair)
{
  *pair.first = 5;
}

#define DEFINE(name, statement)                                               \
  OPAQUE static int name (size_t count)                                       \
  {                                                                           \
    int *items = new int[count]();                                            \
    statement;                                                                \
    int result = items[count - 1] ? 1 : 0;                                    \
    delete[] items;                                                           \
    return result;                                                            \
  }

DEFINE (pass_span, items[count - 1] = sum_span ({ items, count }) + 1)
DEFINE (pass_written, store_through_first ({ items, nullptr }))
DEFINE (pass_first, save_second ({ items, nullptr }))
DEFINE (pass_second, save_second ({ nullptr, items }))
DEFINE (pass_swapped, save_swapped ({ items, nullptr }, count))
DEFINE (pass_returned, saved_pointer = swap_pair ({ items, nullptr }).second)
DEFINE (pass_indexed, save_indexed ({ items, nullptr }, count))

int
main ()
{
  int items[100];
  for (int i = 0; i < 100; i++)
    items[i] = i * 37 % 100;
  CHECK_ALLOCATIONS (0, find_median (items, 100) == 50);
  CHECK_ALLOCATIONS (0, pass_span (3) == 1);
  CHECK_ALLOCATIONS (0, pass_written (1) == 1);
  CHECK_ALLOCATIONS (0, pass_first (1) == 0 && !saved_pointer);
  CHECK_ALLOCATIONS (1, pass_second (1) == 0 && saved_pointer);
  CHECK_ALLOCATIONS (1, pass_swapped (1) == 0 && saved_pointer);
  CHECK_ALLOCATIONS (1, pass_returned (1) == 0 && saved_pointer);
  CHECK_ALLOCATIONS (1, pass_indexed (1) == 0 && saved_pointer);
}
