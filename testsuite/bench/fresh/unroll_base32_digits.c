/* Looks up the six base-32 digits of each word in an alphabet.  */

#define ROUNDS 8000
#include "driver.h"

char alphabet[33] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t checksum = 0;
  for (int i = 0; i < count; i++)
    for (int digit = 0; digit < 6; digit++)
      checksum += alphabet[words[i] >> 5 * digit & 31];
  return checksum;
}
