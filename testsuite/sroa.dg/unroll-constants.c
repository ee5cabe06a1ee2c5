/* A short inner loop is unrolled if its counter selects an entry of a
   read-only table or a shift count, and not otherwise.  */
/* { dg-do run } */

#include "check.h"

static const int steps[4] = { -1, 3, 1, -3 };
int variable_steps[4] = { -1, 3, 1, -3 };

#define DEFINE_SUM(name, term)                                                \
  OPAQUE unsigned name (const unsigned *cells, int count)                     \
  {                                                                           \
    unsigned sum = 0;                                                         \
    for (int i = 3; i < count; i++)                                           \
      for (int direction = 0; direction < 4; direction++)                     \
        if (cells[i] != (unsigned)direction)                                  \
          sum = sum * 3 + cells[term];                                        \
    return sum;                                                               \
  }

DEFINE_SUM (sum_by_table, i + steps[direction])
DEFINE_SUM (sum_by_shift, cells[i] >> 2 * direction & 3)
DEFINE_SUM (sum_by_variable, i + variable_steps[direction])

int
main (void)
{
  const unsigned cells[8] = { 5, 7, 9, 2, 27, 4, 6, 8 };
  CHECK (sum_by_table (cells, 4) == 9 * 9 + 6 * 3 + 5);
  CHECK (sum_by_shift (cells, 4) == 9 * 9 + 5 * 3 + 5);
  CHECK (sum_by_table (cells, 5) == sum_by_variable (cells, 5));
}

/* { dg-final { scan-tree-dump-times "counter selects constants" 2 "sroa-details" } } */
/* { dg-final { scan-tree-dump-not { steps\[} "optimized" } } */
