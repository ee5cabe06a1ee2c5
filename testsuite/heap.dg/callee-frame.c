/* A callee with a large frame is not inlined to expose a block, as its caller
   may recurse through another unit.  */
/* { dg-options "-O2" } */
/* { dg-final { scan-ipa-dump "inlined 'create_small'" "heapinline-details" } } */
/* { dg-final { scan-ipa-dump-not "inlined 'create_large'" "heapinline-details" } } */

#include <stdlib.h>

void read_items (int *items);

#define DEFINE(kind, count)                                                   \
  int *create_##kind (void)                                                   \
  {                                                                           \
    int items[count], *pair = malloc (2 * sizeof *pair);                      \
    for (int i = 0; i < 2; i++)                                               \
      read_items (items), read_items (items + 1), pair[i] = items[i];         \
    return pair;                                                              \
  }                                                                           \
                                                                              \
  int use_##kind (unsigned index)                                             \
  {                                                                           \
    int *pair = create_##kind ();                                             \
    int result = pair[index];                                                 \
    free (pair);                                                              \
    return result;                                                            \
  }

DEFINE (small, 4)
DEFINE (large, 4096)
