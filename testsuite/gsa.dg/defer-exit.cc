/* The capacity test of push_back and the index test of at leave the arm.  */
/* { dg-do run } */
/* { dg-options "-std=c++23 -Wall -Wextra -fplugin-arg-sroagsa-adaptive-interval=2" } */

#include "support/check.h"
#include <stdexcept>
#include <vector>

using int_vector = std::vector<int>;

constexpr int THRESHOLD = 50;

KERNEL int_vector
copy_small (const int *input, int count)
{
  int_vector result;
  for (int i = 0; i < count; i++)
    if (input[i] < THRESHOLD)
      result.push_back (input[i]);
  return result;
}

KERNEL void
append_indices (const int *input, int count, int_vector &result)
{
  for (int i = 0; i < count; i++)
    if (input[i] < THRESHOLD)
      result.push_back (int (i));
}

KERNEL long
sum_weights (const int *input, int count, const int_vector &weights)
{
  long sum = 0;
  for (int i = 0; i < count; i++)
    if (input[i] < THRESHOLD)
      sum += weights.at (i);
  return sum;
}

[[gnu::no_sroagsa]] static void
check_input (const int_vector &input, size_t limit)
{
  int_vector values, indices, weights (limit, 3), actual;
  for (size_t i = 0; i < input.size (); i++)
    if (input[i] < THRESHOLD)
      values.push_back (input[i]), indices.push_back (i);
  CHECK (copy_small (input.data (), input.size ()) == values);
  actual.reserve (limit);
  append_indices (input.data (), input.size (), actual);
  CHECK (actual == indices);

  bool must_throw = !indices.empty () && size_t (indices.back ()) >= limit;
  try
    {
      long sum = sum_weights (input.data (), input.size (), weights);
      CHECK (!must_throw && sum == 3 * long (indices.size ()));
    }
  catch (const std::out_of_range &)
    {
      CHECK (must_throw);
    }
}

[[gnu::no_sroagsa]] int
main ()
{
  for (int count : { 0, 1, 2, 6, 300 })
    for (unsigned pattern = 0; pattern < 64; pattern++)
      {
        int_vector input;
        unsigned state = pattern;
        for (int i = 0; i < count; i++)
          {
            state = state * 1664525 + 1013904223;
            bool is_small = i < 6 ? pattern >> i & 1 : state >> 31;
            input.push_back (i % THRESHOLD + (is_small ? 0 : THRESHOLD));
          }
        for (size_t limit : { 0, 1, 4, 299, 300 })
          check_input (input, limit);
      }
}

/* { dg-final { scan-tree-dump-times {loop exit moved behind} 3 "gsalower-details" { target lp64 } } } */
/* { dg-final { scan-tree-dump-times {branch sampled} 3 "gsalower-details" { target lp64 } } } */
