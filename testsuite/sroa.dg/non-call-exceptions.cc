/* A load that faults still throws, even if its value is not used.  */
/* { dg-do run } */
/* { dg-options "-O2 -fnon-call-exceptions" } */

#include "check.h"
#include <signal.h>

struct Pair
{
  int a, b;
};
static void
on_fault (int)
{
  throw 1;
}

OPAQUE int
f (const Pair *p)
{
  Pair s{ 1, 2 };
  try
    {
      s.a++;
      s = *p;
    }
  catch (int)
    {
      return s.a + s.b;
    }
  return s.b;
}

int
main ()
{
  Pair p{ 5, 6 };
  CHECK (f (&p) == 6);
#ifdef __x86_64__
  signal (SIGSEGV, on_fault);
  CHECK (f (nullptr) == 4);
#endif
}
