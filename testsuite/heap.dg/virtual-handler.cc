/* A virtual call becomes a direct one that cannot throw, and its handler has a
   virtual call too.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -fchecking -fno-devirtualize-speculatively" } */

#include "support/count.h"

struct base
{
  virtual int get_value (int addend) = 0;
};

struct derived final : base
{
  int value = 3;
  NOINLINE int
  get_value (int addend) override
  {
    return value + addend;
  }
};

OPAQUE static void
clobber_memory ()
{
}

OPAQUE static int
get_either_value (int kind)
{
  derived *first = new derived, *second = new derived;
  base *chosen = kind ? first : second;
  /* GCC compiles the callee of a direct call first.  */
  int sum = first->get_value (-3);
  clobber_memory ();
  try
    {
      sum += chosen->get_value (1);
    }
  catch (...)
    {
      chosen->get_value (kind);
    }
  delete first;
  delete second;
  return sum;
}

int
main ()
{
  CHECK (get_either_value (0) == 4 && get_either_value (1) == 4);
}
