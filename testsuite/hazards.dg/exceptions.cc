/* A call in the loop throws, and the locals are read after the handler.  */
/* { dg-do run } */

[[gnu::noipa]] static void
throw_if (bool condition)
{
  if (condition)
    throw 1;
}

#define RELEASE_INPUT(input) throw_if (index == 14)
#define BEGIN_LOOP                                                            \
  try                                                                         \
    {
#define END_LOOP                                                              \
  }                                                                           \
  catch (int increment) { sum += increment; }

#include "support/driver.h"
