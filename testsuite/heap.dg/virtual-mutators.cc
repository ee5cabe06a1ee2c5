/* A method that modifies an object of one of several classes must not hide
   its vtable from the virtual destructor call that follows.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2" } */
/* { dg-additional-sources "support/count.c" } */

#include "support/count.h"
#include <memory>

struct cursor
{
  virtual ~cursor () = default;
  virtual void seek_key (int key) = 0;
  virtual int get_position () const = 0;
};

struct empty_cursor final : cursor
{
  void
  seek_key (int) override
  {
  }
  int
  get_position () const override
  {
    return -1;
  }
};

struct array_cursor final : cursor
{
  const int *keys;
  int count, position;
  array_cursor (const int *keys, int count) : keys (keys), count (count) {}
  void
  seek_key (int key) override
  {
    for (position = 0; position < count && keys[position] < key;)
      position++;
  }
  int
  get_position () const override
  {
    return position;
  }
};

static std::unique_ptr<cursor>
create_cursor (const int *keys, int count)
{
  if (count == 0)
    return std::make_unique<empty_cursor> ();
  return std::make_unique<array_cursor> (keys, count);
}

OPAQUE static int
find_position (const int *keys, int count, int key)
{
  auto found = create_cursor (keys, count);
  found->seek_key (key);
  return found->get_position ();
}

int
main ()
{
  static const int keys[] = { 2, 3, 5, 7 };
  CHECK_ALLOCATIONS (0, find_position (keys, 4, 5) == 2);
  CHECK_ALLOCATIONS (0, find_position (keys, 0, 5) == -1);
}
