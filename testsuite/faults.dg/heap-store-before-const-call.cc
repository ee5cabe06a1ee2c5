// Without the cleanup, RTL DSE could delete the store before a const call that throws.
// { dg-do run { target lp64 } }

#include <cstdlib>
#include <memory>
#include <new>
struct Job { long first, second; } job;
char *output;
[[gnu::const, gnu::noipa]] int check (std::size_t s) { if (s > 100) throw std::bad_alloc (); return s; }
[[gnu::noipa]] int run (int index, std::size_t size)
{
  std::unique_ptr<int[]> scratch (new int[16] ());
  scratch[index] = index;
  job.first = 1;
  int r = check (size);
  job.first = 2;
  return scratch[2] + r;
}
int main ()
{
  try { run (1, std::size_t (1) << 60); } catch (const std::bad_alloc &) {}
  if (job.first != 1) abort ();
}
