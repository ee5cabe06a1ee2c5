/* GCC must not make a conditional move of a partial store that scalar
   replacement has turned into arithmetic, nor favor the update of a running
   maximum.  */

#include "support/check.h"
#include <stdint.h>

union address
{
  uint8_t bytes[16];
  uint16_t halves[8];
  uint64_t words[2];
};

#define HASH_ADDRESSES(count)                                                 \
  union address address = {};                                                 \
  uint64_t hash = 0;                                                          \
  for (int i = 0; i < count; i++)                                             \
    {                                                                         \
      if (values[i] % 64 == 0)                                                \
        address.halves[0] = values[i] >> 8;                                   \
      address.bytes[5] = i;                                                   \
      address.words[0] += values[i];                                          \
      hash += address.words[0];                                               \
    }                                                                         \
  return hash

KERNEL uint64_t
hash_with_samples (const uint32_t *values, int count)
{
  HASH_ADDRESSES (count);
}

KERNEL uint64_t
hash_without_samples (const uint32_t *values)
{
  HASH_ADDRESSES (1000);
}

/* Plain GCC can convert this branch too.  */

KERNEL uint64_t
hash_with_masks (const uint32_t *values)
{
  uint64_t word = 0, hash = 0;
  for (int i = 0; i < 1000; i++)
    {
      if (values[i] % 64 == 0)
        word = (word & -65536) | (uint16_t)(values[i] >> 8);
      word += values[i];
      hash += word;
    }
  return hash;
}

KERNEL long
find_first_maximum (const int *values, int count)
{
  bool is_found = false;
  long maximum = 0, index = 0, sum = 0;
  for (int i = 0; i < count; i++)
    {
      int value = values[i];
      if (!is_found || value > maximum)
        maximum = value, index = i, sum = 0;
      is_found = value;
      sum += value;
    }
  return index * sum;
}

/* { dg-final { scan-tree-dump-times {excluded from GCC's if-conversion: a conditional move for its partial store} 2 "gsalower-details" { target lp64 } } } */
/* { dg-final { scan-tree-dump-times {branch sampled} 1 "gsalower-details" { target lp64 } } } */
/* { dg-final { scan-tree-dump-times {marked as unlikely} 1 "gsalower-details" { target { lp64 && { ! s390*-*-* } } } } } */
/* In the loop without samples, and in two versions of the other.  */
/* { dg-final { scan-tree-dump-times {__asm__ __volatile__} 3 "optimized" { target lp64 } } } */
