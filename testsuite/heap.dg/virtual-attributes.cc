/* A call stays indirect if GCC may diagnose a direct call of its target.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -fchecking -fno-devirtualize-speculatively" } */

#include "support/count.h"

struct base
{
  virtual ~base () = default;
  virtual int get_value (int index) = 0;
};

struct constant : base
{
  int
  get_value (int) override
  {
    return 1;
  }
};

struct not_inlinable : base
{
#ifdef __x86_64__
  [[gnu::always_inline, gnu::target ("popcnt")]]
#endif
  int
  get_value (int index) override
  {
    return index;
  }
};

struct diagnosed : base
{
  [[gnu::error ("direct call"), gnu::noinline]] int
  get_value (int index) override
  {
    return index;
  }
};

template <typename other>
OPAQUE static int
sum_values (int count)
{
  int sum = 0;
  for (int i = 0; i < count; i++)
    {
      base *object = i & 1 ? static_cast<base *> (new other) : new constant;
      sum += object->get_value (i);
      delete object;
    }
  return sum;
}

int
main ()
{
  CHECK (sum_values<not_inlinable> (4) == 6);
  CHECK (sum_values<diagnosed> (4) == 6);
}
