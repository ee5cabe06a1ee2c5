/* Each direct call that replaces a virtual one stays in its noexcept
   region.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2" } */

#include "support/count.h"
#include <exception>
#include <setjmp.h>

struct base
{
  virtual ~base () = default;
  virtual int check_value (int value) = 0;
};

template <int invalid_value> struct checker : base
{
  int
  check_value (int value) override
  {
    if (value == invalid_value)
      throw value;
    return 1;
  }
};

static int
run_checker (int kind, int value) noexcept
{
  base *chosen = kind ? static_cast<base *> (new checker<7>) : new checker<8>;
  int result = chosen->check_value (value);
  delete chosen;
  return result;
}

OPAQUE static int
run_checkers (int count, int value)
{
  int sum = 0;
  for (int i = 0; i < count; i++)
    sum += run_checker (i % 2, value);
  return sum;
}

static jmp_buf termination_target;

OPAQUE static bool
calls_terminate (int value)
{
  if (setjmp (termination_target))
    return true;
  try
    {
      run_checkers (4, value);
    }
  catch (int)
    {
    }
  return false;
}

int
main ()
{
  std::set_terminate ([] { longjmp (termination_target, 1); });
  CHECK (!calls_terminate (6));
  CHECK (calls_terminate (7));
  CHECK (calls_terminate (8));
}
