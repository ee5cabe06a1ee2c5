/* A read does not move to a source whose scope has ended, even if unrolling
   begins another copy of that scope first.  */
/* { dg-do run } */

#include "../sroa.dg/check.h"

struct block
{
  int values[64];
};

OPAQUE void
fill_block (struct block *block, int value)
{
  for (int i = 0; i < 64; i++)
    block->values[i] = value + i;
}

OPAQUE int
read_after_scope (unsigned index)
{
  struct block copy;
  int sum = 0;
#pragma GCC unroll 2
  for (int i = 0; i < 2; i++)
    {
      struct block source;
      fill_block (&source, 100 * i);
      if (i == 0)
        copy = source;
      else
        sum = copy.values[index];
    }
  return sum;
}

OPAQUE int
read_within_scope (unsigned index)
{
  struct block source;
  fill_block (&source, 0);
  struct block copy = source;
  return copy.values[index];
}

int
main (void)
{
  CHECK (read_after_scope (5) == 5 && read_within_scope (5) == 5);
}

/* { dg-final { scan-tree-dump-times {Transformation \d+: relay} 1 "sroa-details" } } */
