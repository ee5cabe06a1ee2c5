// A destructor's store must survive unwinding when its release is guarded.
// { dg-do run }

#include <cstdlib>
int count;
[[gnu::noipa]] void throw_if (int condition) { if (condition) throw condition; }
struct Guard
{
  int *owned;
  bool uses_default;
  [[gnu::always_inline]] ~Guard ()
  {
    int *block = nullptr;
    if (uses_default) { count--; block = owned; } else count = 7;
    std::free (block);
  }
};
[[gnu::noipa]] static int run (int size, int index, bool uses_default)
{
  int *block = (int *) std::calloc (size, sizeof (int));
  Guard guard{block, uses_default};
  block[index] = index;
  throw_if (block[1]);
  return block[2];
}
int main () { count = 1; try { run (4, 1, true); } catch (int) {} if (count != 0) abort (); }
