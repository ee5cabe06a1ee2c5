// Without the branch, GCC must not merge stores across an operator new.
// { dg-do run { target { lp64 } } }
// { dg-options "-O2" }

#include <cstdlib>
#include <new>
struct Job { bool is_started, is_allocated; char *output; } job;
[[gnu::noipa]] void run (std::size_t width, std::size_t height)
{
  job.is_started = true;
  if (__builtin_expect_with_probability (width & 1, 1, 0.5))
    { width += 3; height ^= width; }
  else
    { height += 5; width ^= height; }
  job.output = new char[width + 2 * height];
  job.is_allocated = true;
}
int main ()
{
  try { run (std::size_t (1) << 60, 1); } catch (const std::bad_alloc &) {}
  if (!job.is_started)
    abort ();
}
