/* Each key is volatile, so its accesses must stay in memory.  */
/* { dg-do run } */

#define ELEMENT                                                               \
  struct                                                                      \
  {                                                                           \
    volatile uint16_t key;                                                    \
  }

#include "support/driver.h"
