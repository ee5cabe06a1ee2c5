// Without the cleanup, GCC could delete a store to a static before a leaf call that throws.
// { dg-do run }

#include <cstdlib>
#include <memory>
[[gnu::leaf]] void throw_if (int condition) asm ("throw_if_nonzero");
static int stage;
[[gnu::noipa]] int run (int index)
{
  std::unique_ptr<int[]> scratch (new int[16] ());
  scratch[index] = index;
  stage = 1;
  throw_if (index);
  stage = 2;
  return scratch[2];
}
int main ()
{
  try { run (1); } catch (int) {}
  if (stage != 1) abort ();
}
// The assembler name keeps GCC from associating this definition with the leaf declaration.
[[gnu::used]] void throw_condition (int condition) asm ("throw_if_nonzero");
void throw_condition (int condition) { if (condition) throw condition; }
