/* A callee that copies one member to another writes through its argument.
   Aggregate copy propagation can create such a copy.  */
/* { dg-do run } */

#include "check.h"

struct row
{
  int cells[40];
};

struct pair
{
  struct row old, new;
  int count;
};

static __attribute__ ((noinline)) void
directly (struct pair *pair)
{
  pair->old = pair->new;
}

static __attribute__ ((noinline)) int
through_local (struct pair *pair, int i)
{
  struct row row = pair->new;
  int cell = row.cells[i];
  pair->old = row;
  return cell;
}

#define SUM_AROUND(name, call)                                                \
  OPAQUE int name (int n)                                                     \
  {                                                                           \
    struct pair pair = { { { 1 } }, { { 7 } } };                              \
    int sum = 0;                                                              \
    for (int i = 0; i < n; i++)                                               \
      {                                                                       \
        sum += pair.old.cells[0];                                             \
        if (i == 50)                                                          \
          call;                                                               \
      }                                                                       \
    return sum;                                                               \
  }

SUM_AROUND (direct_sum, directly (&pair))
SUM_AROUND (relayed_sum, sum += through_local (&pair, n % 7))

int
main (void)
{
  CHECK (relayed_sum (100) == 51 + 49 * 7);
  CHECK (direct_sum (100) == 51 + 49 * 7);
  return 0;
}
