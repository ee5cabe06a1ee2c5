/* Objects that are used and deleted through virtual calls.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -Wall -Wextra" } */
/* { dg-additional-sources "support/count.c" } */

#include "support/count.h"
#include <memory>

struct shape;
static shape *saved_shape;
static int destructor_count;

struct shape
{
  virtual ~shape () { destructor_count++; }
  virtual int get_area () const = 0;
  virtual void
  publish ()
  {
  }
};

struct square : shape
{
  int side;
  explicit square (int side) : side (side) {}
  int
  get_area () const override
  {
    if (side < 0)
      throw side;
    return side * side;
  }
};

struct rectangle : shape
{
  int width, height;
  rectangle (int width, int height) : width (width), height (height) {}
  int
  get_area () const override
  {
    return width * height;
  }
  void
  publish () override
  {
    saved_shape = this;
  }
};

/* This inherits get_area.  */
struct unit_square : square
{
  unit_square () : square (1) {}
};

static std::unique_ptr<shape>
create_shape (int kind, int size)
{
  if (kind == 0)
    return std::make_unique<square> (size);
  if (kind == 1)
    return std::make_unique<rectangle> (size, 2);
  return std::make_unique<unit_square> ();
}

OPAQUE static int
sum_areas (int count, int size)
{
  int sum = 0;
  for (int i = 0; i < count; i++)
    sum += create_shape (i % 3, size)->get_area ();
  return sum;
}

OPAQUE static bool
is_area_rejected (int size)
{
  try
    {
      return sum_areas (1, size) < 0;
    }
  catch (int)
    {
      return true;
    }
}

/* Each shape is live while the next one is created.  */
OPAQUE static int
sum_previous_areas (int count)
{
  int sum = 0;
  shape *previous = nullptr;
  for (int i = 0; i < count; i++)
    {
      shape *current = new square (i);
      sum += previous ? previous->get_area () : 0;
      delete previous;
      previous = current;
    }
  delete previous;
  return sum;
}

/* One of the targets of publish stores the address.  */
OPAQUE static void
publish_shape (int kind)
{
  shape *created
      = kind ? static_cast<shape *> (new rectangle (3, 2)) : new square (3);
  created->publish ();
  if (!saved_shape)
    delete created;
}

/* The vtable of OTHER is not known.  */
OPAQUE static int
get_either_area (shape *other)
{
  shape *chosen = other ? other : new square (4);
  int area = chosen->get_area ();
  delete chosen;
  return area;
}

struct counter
{
  long count = 5;
  virtual ~counter () = default;
};

struct counted_shape : counter, shape
{
  int
  get_area () const override
  {
    return count;
  }
};

/* The second base class is reached through thunks.  */
OPAQUE static int
get_secondary_area (int kind)
{
  shape *chosen
      = kind ? static_cast<shape *> (new counted_shape) : new square (3);
  int area = chosen->get_area ();
  delete chosen;
  return area;
}

int
main ()
{
  CHECK_ALLOCATIONS (0, sum_areas (7, 3) == 41 && destructor_count == 7);
  /* The exception is allocated.  */
  CHECK_ALLOCATIONS (1, is_area_rejected (-1) && destructor_count == 8);
  CHECK_ALLOCATIONS (0, sum_previous_areas (5) == 14);
  CHECK_ALLOCATIONS (1,
                     (publish_shape (1), saved_shape->get_area () == 6
                                             && (delete saved_shape, true)));
  CHECK_ALLOCATIONS (1, get_either_area (new rectangle (3, 5)) == 15);
  CHECK (get_either_area (nullptr) == 16);
  CHECK (get_secondary_area (0) == 9 && get_secondary_area (1) == 5);
}
