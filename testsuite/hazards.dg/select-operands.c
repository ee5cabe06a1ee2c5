/* Selects whose operands are uninitialized or NaNs, or that are next to
   abnormal edges.  */
/* { dg-do run } */
/* { dg-options "-O2 -fgimple" } */

#include "../gsa.dg/support/check.h"
#include <math.h>

/* A select may have an undefined operand that it does not choose.  */

int __GIMPLE (ssa, startwith ("optimized")) KERNEL
select_uninitialized (int a, int b)
{
  int uninitialized;
  int inner;
  int outer;
  _Bool condition;

__BB(2):
  condition_3 = a_1(D) < b_2(D);
  inner_5 = condition_3 ? a_1(D) : uninitialized_4(D);
  outer_6 = condition_3 ? inner_5 : b_2(D);
  return outer_6;
}

KERNEL int
find_maximum (const int *values, int count)
{
  int maximum = -1, maximum_index;
  for (int i = 0; i < count; i++)
    if (values[i] > maximum)
      maximum = values[i], maximum_index = i;
  return maximum < 0 ? -1 : maximum_index;
}

/* The same with no undefined operand.  */

KERNEL int
find_maximum_initialized (const int *values, int count)
{
  int maximum = -1, maximum_index = 0;
  for (int i = 0; i < count; i++)
    if (values[i] > maximum)
      maximum = values[i], maximum_index = i;
  return maximum < 0 ? -1 : maximum_index;
}

KERNEL double
select_before_computed_goto (const int *values, int count, int label_index,
                             double first, double second)
{
  static void *const labels[] = { &&negate, &&finish };
  for (int i = 1; i < count; i++)
    if (values[i - 1] < values[i])
      {
        double temporary = first;
        first = second;
        second = temporary;
      }
  double result = first * 10 + second;
  goto *labels[label_index];
negate:
  result = -result;
finish:
  return result;
}

KERNEL unsigned
search_floats (const float *values, unsigned count, float key)
{
  unsigned low = 0, high = count;
  while (low < high)
    {
      unsigned middle = (low + high) / 2;
      if (values[middle] < key)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

int
main (void)
{
  static const int integers[] = { -4, -2, 7, 3 };
  static const float floats[] = { 1, 2, 3, NAN, NAN };
  CHECK (select_uninitialized (1, 2) == 1 && select_uninitialized (5, 3) == 3);
  CHECK (find_maximum (integers, 2) == -1 && find_maximum (integers, 4) == 2);
  CHECK (find_maximum_initialized (integers, 4) == 2);
  CHECK (select_before_computed_goto (integers, 2, 0, 1, 2) == -21);
  CHECK (search_floats (floats, 5, 9) == 3 && search_floats (floats, 5, 2) == 1);
  CHECK (search_floats (floats, 5, NAN) == 0);
  return 0;
}

/* { dg-final { scan-tree-dump-times {an operand may be undefined} 1 "gsalower-details" } } */
