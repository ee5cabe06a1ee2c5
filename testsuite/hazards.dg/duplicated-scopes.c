/* Unrolling duplicates the scope of the locals.  The second copy overwrites
   another array, which must not share a stack slot with a live local.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-sroagsa-copy-limit=700" } */

[[gnu::noipa]] static void
overwrite_bytes (char *bytes, unsigned size)
{
  __builtin_memset (bytes, 0x55, size);
}

#define FOR_EACH_SCOPE()                                                      \
  _Pragma ("GCC unroll 2") for (unsigned copy_index = 0; copy_index < 2;      \
                                copy_index++)
#define RELEASE_INPUT(input)                                                  \
  if (copy_index == 1)                                                        \
    {                                                                         \
      char bytes[128];                                                        \
      overwrite_bytes (bytes, sizeof bytes);                                  \
    }

#include "support/driver.h"
