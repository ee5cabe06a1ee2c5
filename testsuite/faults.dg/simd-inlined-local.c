/* GCC inlines the callee, whose array all iterations then share.  With the
   closure in registers, the loop was vectorized as if they did not.  */
/* { dg-do run } */
/* { dg-options "-O2 -fopenmp-simd" } */

constexpr int COUNT = 1024;
int outputs[COUNT], store_indexes[COUNT], load_indexes[COUNT];

struct closure
{
  int (*function) (const struct closure *self, int index);
  int addend;
};

static int
copy_through_local (const struct closure *self, int index)
{
  int local[16];
  local[store_indexes[index]] = index + self->addend;
  return local[load_indexes[index]];
}

[[gnu::noipa]] static void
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
  copy_through_closure ();
  for (int i = 0; i < COUNT; i++)
    if (outputs[i] != i)
      __builtin_abort ();
}
