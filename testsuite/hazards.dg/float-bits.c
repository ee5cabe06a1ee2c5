/* Each key is the payload of a signaling NaN, which an x87 load would make
   quiet.  */
/* { dg-do run } */
/* { dg-additional-options "-mfpmath=387" { target x86_64-*-* } } */
/* The kernels have more adaptive loops than a unit of their size may.  */
/* { dg-additional-options "-fplugin-arg-sroagsa-copy-limit=1000" } */

#define ELEMENT                                                               \
  union                                                                       \
  {                                                                           \
    float number;                                                             \
    uint32_t bits;                                                            \
  }
#define SET_KEY(element, value) ((element).bits = 0x7f800001 + (value))
#define GET_KEY(element) ((element).bits - 0x7f800001)
#define INACTIVE_MEMBERS(element) ((element).number > 1)

#include "support/driver.h"
