/* Checks of the number of calls of the C library's allocator, which
   support/count.c interposes.  */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OPAQUE __attribute__ ((noipa))
#define NOINLINE __attribute__ ((noinline))
#define CHECK(condition)                                                      \
  ((condition) ? (void)0                                                      \
               : (fprintf (stderr, "line %d failed\n", __LINE__), abort ()))

#ifdef __cplusplus
extern "C"
{
#endif
  extern volatile long allocation_count, release_count;
  extern volatile bool is_memory_exhausted;
#ifdef __cplusplus
}
#endif

/* Check that CONDITION is true, and that it allocates and releases
   EXPECTED_COUNT blocks.  */
#define CHECK_ALLOCATIONS(expected_count, condition)                          \
  do                                                                          \
    {                                                                         \
      allocation_count = 0, release_count = 0;                                \
      CHECK (condition);                                                      \
      CHECK (allocation_count == (expected_count));                           \
      CHECK (release_count == (expected_count));                              \
    }                                                                         \
  while (0)
