/* Most keys are invalid values of the bool that shares their byte.  */
/* { dg-do run } */

#define ELEMENT                                                               \
  union                                                                       \
  {                                                                           \
    bool flag;                                                                \
    uint8_t key;                                                              \
  }
#define INACTIVE_MEMBERS(element) ((element).flag)

#include "support/driver.h"
