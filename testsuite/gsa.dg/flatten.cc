/* The loops of filter iterators are flattened, and their predicates sampled.
   Every pattern of up to 8 matches switches between the loop's versions.  */
/* { dg-do run } */
/* { dg-options "-std=c++23 -fplugin-arg-sroagsa-adaptive-interval=2" } */

#include "support/check.h"
#include <ranges>
#include <span>

using input_span = std::span<const int>;

static auto
filter_positive (input_span values)
{
  return values | std::views::filter ([] (int value) { return value > 0; });
}

KERNEL unsigned
hash_matches (input_span values)
{
  unsigned hash = 0;
  for (int value : filter_positive (values))
    hash = hash * 3 + value;
  return hash;
}

KERNEL int *
copy_matches (input_span values, int *output)
{
  for (int value : filter_positive (values))
    *output++ = value;
  return output;
}

/* The increment of the count follows the search.  */

KERNEL long
count_matches (input_span values)
{
  return std::ranges::distance (filter_positive (values));
}

/* The predicate has two exits, and must not dereference a null pointer.  */

KERNEL unsigned
hash_indirect_matches (const int *const *pointers, int count)
{
  unsigned hash = 0;
  for (int i :
       std::views::iota (0, count)
           | std::views::filter (
               [=] (int i) { return pointers[i] && *pointers[i] > 0; }))
    hash = hash * 3 + *pointers[i];
  return hash;
}

[[gnu::no_sroagsa]] int
main ()
{
  for (int count : { 0, 1, 2, 3, 8, 300 })
    for (unsigned pattern = 0; pattern < 256; pattern++)
      {
        int values[300], output[300], match_count = 0;
        const int *pointers[300];
        unsigned expected = 0, state = pattern;
        for (int i = 0; i < count; i++)
          {
            state = state * 1664525 + 1013904223;
            bool is_match = i < 8 ? pattern >> i & 1 : state >> 31;
            values[i] = is_match ? i + 1 : -i;
            pointers[i] = is_match || i % 2 ? &values[i] : nullptr;
            expected = is_match ? expected * 3 + i + 1 : expected;
            match_count += is_match;
          }
        input_span input (values, count);
        CHECK (hash_matches (input) == expected);
        CHECK (count_matches (input) == match_count);
        CHECK (copy_matches (input, output) == output + match_count);
        CHECK (hash_matches (input_span (output, match_count)) == expected);
        CHECK (hash_indirect_matches (pointers, count) == expected);
      }
}

/* { dg-final { scan-tree-dump-times {search loop merged} 4 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {branch sampled} 4 "gsalower-details" } } */
