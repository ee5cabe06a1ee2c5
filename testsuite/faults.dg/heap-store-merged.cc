// Without the null check, GCC must not merge stores across an operator new.
// { dg-do run { target { lp64 } } }
// { dg-options "-O2" }

#include <cstdlib>
#include <new>
struct Job { bool is_started, is_allocated; char *output; } job;
[[gnu::noipa]] bool run (int index, std::size_t base_size)
{
  job.is_started = true;
  int *scratch = (int *) calloc (16, sizeof (int));
  if (!scratch)
    return false;
  scratch[index] = index;
  std::size_t size = base_size + scratch[2];
  free (scratch);
  job.output = new char[size];
  job.is_allocated = true;
  return true;
}
int main ()
{
  try { run (1, std::size_t (1) << 60); } catch (const std::bad_alloc &) {}
  if (!job.is_started)
    abort ();
}
