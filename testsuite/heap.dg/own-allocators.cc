/* A direct call of operator new and a class's own allocator are kept.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -Wall -Wextra" } */
/* { dg-additional-sources "support/count.c" } */

#include "support/count.h"
#include <new>

OPAQUE static int
call_operators (unsigned index)
{
  int *items = static_cast<int *> (::operator new (2 * sizeof (int)));
  items[0] = 1;
  items[1] = 2;
  int result = items[index];
  ::operator delete (items);
  return result;
}

struct pooled
{
  int items[2] = { 1, 2 };

  static void *
  operator new (size_t size)
  {
    return ::operator new (size);
  }

  static void
  operator delete (void *block)
  {
    ::operator delete (block);
  }
};

struct plain
{
  int items[2] = { 1, 2 };
};

template <typename type>
OPAQUE static int
read_item (unsigned index)
{
  type *object = new type;
  int result = object->items[index];
  delete object;
  return result;
}

int
main ()
{
  CHECK_ALLOCATIONS (1, call_operators (1) == 2);
  CHECK_ALLOCATIONS (1, read_item<pooled> (1) == 2);
  CHECK_ALLOCATIONS (0, read_item<plain> (1) == 2);
}
