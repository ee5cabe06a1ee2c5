/* Vectors, strings and unique_ptr, with growth, callees and exceptions.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -Wall -Wextra" } */
/* { dg-additional-sources "support/count.c" } */

#include "support/count.h"
#include <memory>
#include <string>
#include <vector>

NOINLINE static int
sum_items (const std::vector<int> &items)
{
  int sum = 0;
  for (int item : items)
    sum += item;
  return sum;
}

OPAQUE static int
sum_appended (int count)
{
  std::vector<int> items;
  for (int i = 0; i < count; i++)
    items.push_back (i);
  return sum_items (items);
}

OPAQUE static void
throw_if (bool condition)
{
  if (condition)
    throw 1;
}

extern "C" OPAQUE int
sum_until_throw (int count, int limit)
{
  int sum = 0;
  for (int attempt = 0; attempt < 3; attempt++)
    try
      {
        std::vector<int> items;
        for (int i = 0; i < count; i++)
          {
            items.push_back (i);
            throw_if (i == limit);
          }
        sum += sum_items (items);
      }
    catch (int)
      {
        sum++;
      }
  return sum;
}

NOINLINE static size_t
count_dots (const std::string &text)
{
  size_t count = 0;
  for (char character : text)
    count += character == '.';
  return count;
}

OPAQUE static size_t
count_in_name (size_t length)
{
  std::string name (length, '.');
  name += ".suffix";
  return count_dots (name);
}

struct alignas (64) aligned_counters
{
  std::vector<int> counts = std::vector<int> (4);
};

OPAQUE static int
count_once (unsigned index)
{
  auto counters = std::make_unique<aligned_counters> ();
  counters->counts[index]++;
  return counters->counts[1];
}

static std::vector<int> kept;

OPAQUE static int
keep_vector (int count, bool is_kept)
{
  std::vector<int> items (count, 2);
  if (is_kept)
    kept = std::move (items);
  return count;
}

int
main ()
{
  CHECK_ALLOCATIONS (0, sum_appended (64) == 2016);
  CHECK_ALLOCATIONS (2, sum_appended (200) == 19900);
  CHECK_ALLOCATIONS (0, sum_until_throw (10, -1) == 135);
  /* Only the exception objects are allocated.  */
  CHECK_ALLOCATIONS (3, sum_until_throw (10, 5) == 3);
  CHECK_ALLOCATIONS (6, sum_until_throw (100, 70) == 3);
  CHECK_ALLOCATIONS (0, count_in_name (3) == 4);
  CHECK_ALLOCATIONS (0, count_in_name (40) == 41);
  CHECK_ALLOCATIONS (2, count_in_name (400) == 401);
  CHECK_ALLOCATIONS (0, count_once (1) == 1);
  keep_vector (3, true);
  CHECK (sum_appended (9) == 36 && sum_items (kept) == 6);
}
