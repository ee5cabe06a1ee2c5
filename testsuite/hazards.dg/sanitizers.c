/* ASan and UBSan must report no access or operation that a transformation
 * added.  Each block is a heap allocation of its exact size.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -fsanitize=address,undefined -fno-sanitize-recover=all" } */
/* Otherwise the address of each local escapes to ASAN_MARK.  */
/* { dg-additional-options "-fno-sanitize-address-use-after-scope" } */

#define ACQUIRE_INPUT(index) acquire_block (index)

#include "support/driver.h"

[[gnu::noipa]] const struct block *
acquire_block (unsigned index)
{
  static struct block *block;
  free (block);
  block = malloc (sizeof *block);
  *block = blocks[index];
  return block;
}
