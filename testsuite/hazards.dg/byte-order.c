/* Each key is stored in the reverse of the byte order of the target.  */
/* { dg-do run } */

#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define REVERSE_ORDER "big-endian"
#else
#define REVERSE_ORDER "little-endian"
#endif

#define ELEMENT                                                               \
  struct [[gnu::scalar_storage_order (REVERSE_ORDER)]]                        \
  {                                                                           \
    uint16_t key;                                                             \
  }

#include "support/driver.h"
