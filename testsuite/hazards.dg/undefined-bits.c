/* Each element of a local has an uninitialized member on each side of its key.
 */
/* { dg-do run } */

#define ELEMENT                                                               \
  struct                                                                      \
  {                                                                           \
    uint8_t before, key;                                                      \
    uint16_t after;                                                           \
  }
#define INACTIVE_MEMBERS(element) ((element).before + (element).after)

#include "support/driver.h"
