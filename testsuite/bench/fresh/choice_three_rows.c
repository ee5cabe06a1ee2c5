/* Three rows of a recurrence, whose pointers rotate each step.  */

#define ROUNDS 20000
#include "driver.h"

struct row
{
  uint16_t low, high;
  uint32_t carry;
};

uint64_t
kernel (const uint32_t *words, int count)
{
  struct row a = { 1, 2, 3 }, b = { 4, 5, 6 }, c = { 0, 0, 0 };
  struct row *older = &a, *old = &b, *fresh = &c;
  for (int i = 0; i < count; i++)
    {
      fresh->low = (uint16_t)(old->high + older->low + words[i]);
      fresh->high = (uint16_t)(old->low ^ older->high);
      fresh->carry = old->carry + (older->carry >> 1) + old->low;
      struct row *spare = older;
      older = old;
      old = fresh;
      fresh = spare;
    }
  return old->low + old->high * 3u + (uint64_t)old->carry * older->carry;
}
