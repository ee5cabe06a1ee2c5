// DSE must not delete the store before an operator new that throws.
// { dg-do run { target lp64 } }
// { dg-options "-O2" }

#include <cstdlib>
#include <memory>
#include <new>
int stage;
char *output;
[[gnu::noipa]] int run (int index, std::size_t output_size)
{
  std::unique_ptr<int[]> scratch (new int[16] ());
  scratch[index] = index;
  stage = 1;
  output = new char[output_size];
  stage = 2;
  return scratch[2];
}
int main ()
{
  try { run (1, std::size_t (1) << 60); } catch (const std::bad_alloc &) {}
  if (stage != 1)
    abort ();
}
