// The callee stops reading memory, so GCC could merge the stores around new in its caller.
// { dg-do run { target lp64 } }

#include <cstdlib>
#include <cstdio>
#include <new>
struct Job { bool is_started, is_allocated; char *output; } job;
[[gnu::noinline]] int compute_padding (int index)
{
  int *table = (int *) calloc (16, sizeof (int));
  if (!table) { perror ("calloc"); exit (1); }
  table[index & 15] = index;
  int padding = table[2];
  free (table);
  return padding;
}
[[gnu::noipa]] void run (int index, std::size_t size)
{
  job.is_started = true;
  job.output = new char[size + compute_padding (index)];
  job.is_allocated = true;
}
int main ()
{
  try { run (1, std::size_t (1) << 60); } catch (const std::bad_alloc &) {}
  if (!job.is_started) abort ();
}
