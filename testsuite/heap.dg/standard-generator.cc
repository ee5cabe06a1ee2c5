/* The resumption of std::noop_coroutine at the end of a std::generator is no
   hidden call, so an exported function may have the frame on its stack.  */
/* { dg-do run } */
/* { dg-options "-O2 -std=c++23" } */
/* { dg-final { scan-tree-dump "moved an allocation of" "heap-details" } } */

#include <cstdlib>
#include <generator>

static std::generator<int>
generate_squares (int count)
{
  for (int i = 0; i < count; i++)
    co_yield i *i;
}

[[gnu::noinline]] int
sum_squares (int count)
{
  int sum = 0;
  for (int i = 0; i <= count; i++)
    for (int square : generate_squares (i))
      sum += square;
  return sum;
}

int
main (int argc, char **)
{
  if (sum_squares (argc + 3) != 20)
    std::abort ();
}
