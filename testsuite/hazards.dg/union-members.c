/* Each key is in the padding of another member of its union.  */
/* { dg-do run } */

#define ELEMENT                                                               \
  union                                                                       \
  {                                                                           \
    struct                                                                    \
    {                                                                         \
      uint8_t tag;                                                            \
      uint16_t value;                                                         \
    } padded;                                                                 \
    struct                                                                    \
    {                                                                         \
      uint8_t tag, key;                                                       \
    } dense;                                                                  \
  }
#define SET_KEY(element, value)                                               \
  ((element).dense.tag = 1, (element).dense.key = (value))
#define GET_KEY(element) ((element).dense.key)
#define INACTIVE_MEMBERS(element)                                             \
  ((element).padded.tag + (element).padded.value)

#include "support/driver.h"
