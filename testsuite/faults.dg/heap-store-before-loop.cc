// A store that only a loop follows must survive unwinding.
// { dg-do run }

#include <cstdlib>
#include <vector>
bool is_open;
[[gnu::noipa]] void throw_if (int condition) { if (condition) throw condition; }
struct Session
{
  std::vector<int> scratch = std::vector<int> (16);
  int *slots, count;
  Session (int *slots, int count) : slots (slots), count (count) { is_open = true; }
  ~Session ()
  {
    is_open = false;
    for (int i = 0; i < count; i++)
      slots[i] = -1;
  }
};
[[gnu::noipa]] int run (int index, int *slots, int count)
{
  Session session (slots, count);
  session.scratch[index] = index;
  throw_if (session.scratch[1]);
  return session.scratch[2];
}
int main ()
{
  int slots[3] = {};
  try { run (1, slots, 3); } catch (int) {}
  if (is_open || slots[2] != -1)
    abort ();
}
