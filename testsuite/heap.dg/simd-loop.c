/* A pragma asserts that the iterations of a loop are independent, so they
   cannot share a buffer, or the local of an inlined callee.  */
/* { dg-do run } */
/* { dg-options "-O2 -fopenmp-simd -fno-speculatively-call-stored-functions" } */

#include "support/count.h"

constexpr int COUNT = 1024;
int inputs[COUNT], outputs[COUNT], store_indexes[COUNT], load_indexes[COUNT];

OPAQUE static void
copy_through_block (void)
{
#pragma omp simd
  for (int i = 0; i < COUNT; i++)
    {
      int *block = malloc (64);
      block[store_indexes[i]] = inputs[i];
      outputs[i] = block[load_indexes[i]];
      free (block);
    }
}

struct closure
{
  int (*function) (const struct closure *self, int index);
  int addend;
};

static int
copy_through_local (const struct closure *self, int index)
{
  int local[16];
  local[store_indexes[index]] = inputs[index] + self->addend;
  return local[load_indexes[index]];
}

OPAQUE static void
copy_through_closure (void)
{
  struct closure closure = { copy_through_local, 0 };
#pragma omp simd
  for (int i = 0; i < COUNT; i++)
    outputs[i] = closure.function (&closure, i);
}

int
main (void)
{
  for (int i = 0; i < COUNT; i++)
    inputs[i] = i;
  copy_through_block ();
  CHECK (memcmp (inputs, outputs, sizeof inputs) == 0);
  copy_through_closure ();
  CHECK (memcmp (inputs, outputs, sizeof inputs) == 0);
}
