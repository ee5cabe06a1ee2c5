/* A helper that builds a table of constants on every call.  */

#define ROUNDS 10000
#include "driver.h"

OPAQUE int
kernel_days_before (unsigned month, int leap)
{
  const int start[12]
      = { 0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334 };
  const char *names[] = { "winter", "spring", "summer", "fall" };
  return start[month] + (leap & (month > 1)) + names[month / 3][0];
}

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t sum = 0;
  for (int i = 0; i < count; i++)
    sum += kernel_days_before (words[i] % 12, i & 1);
  return sum;
}
