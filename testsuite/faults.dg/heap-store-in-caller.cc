// Heap-to-stack makes a callee const.  Its caller must keep a store while unwinding.
// { dg-do run }
// { dg-options "-O2" }

#include <cstdlib>
#include <vector>
int slots[8], state, has_error, session_key;
[[gnu::noipa]] void throw_if (int condition) { if (condition) throw condition; }
[[gnu::noinline]] int validate_key (int key) noexcept
{
  int *table = new int[4]{key, 1, 2, 3};
  table[key & 3] = key;
  int checksum = table[(key >> 4) & 3];
  delete[] table;
  return checksum;
}
struct Session
{
  [[gnu::always_inline]] ~Session ()
  {
    state = 1;
    for (int i = 0; i < has_error; i++)
      slots[i] = -1;
    validate_key (session_key);
  }
};
[[gnu::noipa]] void run (int key)
{
  Session session;
  throw_if (key);
}
int main ()
{
  session_key = 1;
  try { run (1); } catch (int) {}
  if (state != 1)
    abort ();
}
