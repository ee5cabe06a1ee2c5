/* The buffers of one function take at most 2048 bytes.  */
/* { dg-options "-O2" } */
/* { dg-final { scan-tree-dump-times {moved allocations of up to 512} 4 "heap-details" } } */
/* { dg-final { scan-tree-dump-times {have reached their size limit} 1 "heap-details" } } */

#include <stdlib.h>

#define USE_BLOCK()                                                           \
  block = calloc (size, 1);                                                   \
  block[sum % size] = 1;                                                      \
  sum += block[index];                                                        \
  free (block)

size_t
use_five_blocks (size_t size, size_t index, size_t sum)
{
  char *block;
  USE_BLOCK ();
  USE_BLOCK ();
  USE_BLOCK ();
  USE_BLOCK ();
  USE_BLOCK ();
  return sum;
}
