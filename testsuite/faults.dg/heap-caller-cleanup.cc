// The call in a destructor disappears, and with it the cleanup that kept the store before new.
// { dg-do run { target lp64 } }

#include <cstdlib>
#include <new>
int stage;
char *volatile output;
[[gnu::noinline]] int validate_key (int key) noexcept
{
  int *table = new int[4]{key, 1, 2, 3};
  table[key & 3] = key;
  int checksum = table[(key >> 4) & 3];
  delete[] table;
  return checksum;
}
int session_key;
struct Session { ~Session () { validate_key (session_key); } };
[[gnu::noipa]] void run (std::size_t size)
{
  Session session;
  stage = 1;
  output = new char[size];
  stage = 2;
}
int main ()
{
  try { run (std::size_t (1) << 60); } catch (const std::bad_alloc &) {}
  if (stage != 1) abort ();
}
