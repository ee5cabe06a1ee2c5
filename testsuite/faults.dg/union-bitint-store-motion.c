/* GCC's store motion would load and store a _BitInt member of a union on all
   paths, unless GCC's SRA has removed the variable.
   { dg-do run { target bitint } }
   { dg-options "-O2" } */
#include <stdio.h>

struct cell
{
  union
  {
    _BitInt (5) delta;
    long number, pair[2];
  };
  long is_number;
};

long nonzero_count;

__attribute__ ((noipa)) struct cell
update_cell (const struct cell *input, int count, int mask)
{
  struct cell copy = *input;
  long sum = 0;
  for (int i = 0; i < count; i++)
    {
      sum += copy.is_number || copy.delta;
      if (count & mask)
        {
          copy.is_number = 0;
          copy.delta = sum;
        }
    }
  nonzero_count = sum;
  return copy;
}

int
main (void)
{
  struct cell input = { .number = 0x1234, .is_number = 1 };
  long number = update_cell (&input, 8, 0).number;
  printf ("number %#lx\n", number);
  return number != 0x1234;
}
