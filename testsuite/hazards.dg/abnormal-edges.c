/* A computed goto continues or leaves the loop while the locals are live.  */
/* { dg-do run } */

#define RELEASE_INPUT(input)                                                  \
  static void *const labels[] = { &&resume, &&loop_exit };                    \
  goto *labels[index == 14];                                                  \
  resume:
#define BEGIN_LOOP
#define END_LOOP                                                              \
  loop_exit:

#include "support/driver.h"
