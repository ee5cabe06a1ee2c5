/* Local vectors that grow by push_back, and are read by a function that is not
   inlined.  */

#define ROUNDS 4000
#include "driver.h"
#include <vector>

OPAQUE static uint32_t
fold_digits (const std::vector<uint32_t> &digits)
{
  uint32_t result = 0;
  for (uint32_t digit : digits)
    result = result * 31 + digit;
  return result;
}

OPAQUE static uint32_t
hash_nibbles (uint32_t word)
{
  std::vector<uint32_t> digits;
  for (word |= 1u << 31; word; word >>= 4)
    digits.push_back (word & 15);
  return fold_digits (digits);
}

OPAQUE static uint32_t
hash_bytes (uint32_t word)
{
  std::vector<uint32_t> digits;
  digits.push_back (7);
  for (word |= 1u << 31; word; word >>= 8)
    digits.push_back (word & 255);
  return fold_digits (digits);
}

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t sum = 0;
  for (int i = 0; i < count; i += 4)
    sum = sum * 3 + hash_nibbles (words[i]) + hash_bytes (words[i + 1]);
  return sum;
}
