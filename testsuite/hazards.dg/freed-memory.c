/* Each block is freed, which unmaps it, so a load that moves below the call
 * faults.  */
/* { dg-do run } */

#define ACQUIRE_INPUT(index) acquire_block (index)
#define RELEASE_INPUT(input) free ((void *)(input))

#include "support/driver.h"
#include <malloc.h>

[[gnu::noipa]] const struct block *
acquire_block (unsigned index)
{
  constexpr int mapping_size = 1 << 20;
  mallopt (M_MMAP_THRESHOLD, mapping_size);
  struct block *block = malloc (mapping_size);
  *block = blocks[index];
  return block;
}
