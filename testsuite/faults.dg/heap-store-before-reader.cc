// DSE must not delete a store before a throwing call that reads another global.
// { dg-do run { target { lp64 } } }
// { dg-options "-O2" }

#include <cstdlib>
#include <memory>
#include <new>
int stage;
char *output;
std::size_t padding = 8;
[[gnu::noinline]] static char *allocate_padded (std::size_t size)
{
  return new char[size + padding];
}
[[gnu::noipa]] int run (int index, std::size_t output_size)
{
  std::unique_ptr<int[]> scratch (new int[16] ());
  scratch[index] = index;
  stage = 1;
  output = allocate_padded (output_size);
  stage = 2;
  return scratch[2];
}
int main ()
{
  try { run (1, std::size_t (1) << 60); } catch (const std::bad_alloc &) {}
  if (stage != 1)
    abort ();
}
