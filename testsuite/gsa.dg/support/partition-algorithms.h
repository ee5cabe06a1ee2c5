/* Compare the algorithms of libstdc++ that partition with instances whose
   comparisons are opaque calls.  Equivalent elements must end in the same
   order.  */

#include "check.h"
#include <algorithm>
#include <random>
#include <utility>
#include <vector>

struct record
{
  double key;
  int index, payload[3];

  bool
  operator== (const record &other) const
  {
    return index == other.index;
  }
};

template <class Function> struct opaque_function
{
  Function function;

  template <class... Arguments>
  KERNEL bool
  operator() (const Arguments &...arguments) const
  {
    return function (arguments...);
  }
};

/* Run ALGORITHM with PREDICATE on vectors of the results of MAKE_ELEMENT.  */

template <class Algorithm, class Predicate, class Factory>
KERNEL void
compare_results (Algorithm algorithm, Predicate predicate,
                 Factory make_element)
{
  std::minstd_rand generator;
  for (int count = 1; count < 2000; count += count / 8 + 1)
    for (int key_limit : { 3, 40, 1000 })
      {
        std::vector<decltype (make_element (0, 0))> actual;
        for (int i = 0; i < count; i++)
          actual.push_back (make_element (generator () % key_limit, i));
        auto expected = actual;
        algorithm (actual.begin (), actual.end (), predicate);
        algorithm (expected.begin (), expected.end (),
                   opaque_function<Predicate>{ predicate });
        CHECK (actual == expected);
      }
}

int
main ()
{
  auto sort = [] (auto first, auto last, auto is_less)
    { std::sort (first, last, is_less); };
  auto select_median = [] (auto first, auto last, auto is_less)
    { std::nth_element (first, first + (last - first) / 2, last, is_less); };
  auto partition = [] (auto first, auto last, auto predicate)
    { std::partition (first, last, predicate); };
  auto make_int = [] (int key, int) { return key; };
  auto make_record = [] (int key, int index)
    { return record{ key / 4.0, index, { key, index, 1 } }; };
  auto make_pair
      = [] (int key, int index) { return std::pair{ key, index * 7 % 11 }; };
  auto make_float_pair = [] (int key, int index)
    { return std::pair{ key / 4.0, index * 7 % 11 }; };
  std::vector<float> keys;
  for (int i = 0; i < 1000; i++)
    keys.push_back (i * 389 % 200);

  compare_results (sort, std::less<> (), make_int);
  compare_results (sort, std::less<> (), make_pair);
  compare_results (
      sort, [] (const record &a, const record &b) { return a.key < b.key; },
      make_record);
  compare_results (
      sort, [&keys] (int a, int b) { return keys[a] > keys[b]; }, make_int);
  compare_results (
      sort,
      [] (const record &a, const record &b)
        {
          return a.payload[0] != b.payload[0] ? a.payload[0] < b.payload[0]
                                              : a.index % 5 < b.index % 5;
        },
      make_record);
  compare_results (
      sort,
      [] (const record &a, const record &b)
        {
          if (a.key != b.key)
            return a.key > b.key;
          return a.index < b.index;
        },
      make_record);
  compare_results (
      [] (auto first, auto last, auto is_less)
        {
          std::sort (std::reverse_iterator (last),
                     std::reverse_iterator (first), is_less);
        },
      [] (const record &a, const record &b) { return a.key < b.key; },
      make_record);
  for (int axis = 0; axis < 3; axis++)
    compare_results (
        select_median, [axis] (const record &a, const record &b)
          { return a.payload[axis] < b.payload[axis]; }, make_record);
  compare_results (select_median, std::less<> (), make_float_pair);
  compare_results (partition, [] (int key) { return key % 2; }, make_int);
}
