/* GCC inlines a replaced operator delete on the hot path but not on the cold
   one.  The inlined copy must not receive a block whose operator new has been
   omitted.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include <cstdlib>
#include <memory>

alignas (16) static char arena[4096];
static std::size_t used_size;
static volatile int live_count, event;

[[gnu::noinline]] void *
operator new (std::size_t size)
{
  live_count = live_count + 1;
  used_size += (size + 15) & -16;
  return arena + sizeof arena - used_size;
}

void
operator delete (void *, std::size_t) noexcept
{
  live_count = live_count - 1;
  event = 1, event = 2, event = 3, event = 4, event = 5, event = 6;
  event = 7, event = 8, event = 9, event = 10, event = 11, event = 12;
}

struct pair
{
  int items[2] = { 1, 2 };
};

[[gnu::noipa]] static void
throw_if (bool condition)
{
  if (condition)
    throw 1;
}

/* The block of malloc gives the function a release on its hot path.  */
[[gnu::noipa]] static int
read_item (unsigned index, int expected)
{
  std::unique_ptr<pair> object (new pair);
  char *flags = static_cast<char *> (std::calloc (2, 1));
  flags[index] = 1;
  int result = object->items[index] * flags[1];
  std::free (flags);
  throw_if (result != expected);
  return result;
}

int
main ()
{
  int old_count = live_count;
  if (read_item (1, 2) != 2 || live_count != old_count)
    std::abort ();
}
