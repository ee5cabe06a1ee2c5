/* The offsets of the set bits of a word are collected in an array that grows
   by realloc.  */

#define ROUNDS 1000
#include "driver.h"

struct offsets
{
  uint32_t *items;
  size_t count, capacity;
};

static void
append_offset (struct offsets *offsets, uint32_t offset)
{
  if (offsets->count == offsets->capacity)
    {
      offsets->capacity = offsets->capacity ? 2 * offsets->capacity : 4;
      offsets->items
          = realloc (offsets->items, offsets->capacity * sizeof offset);
      if (!offsets->items)
        abort ();
    }
  offsets->items[offsets->count++] = offset;
}

OPAQUE static uint32_t
find_median_offset (uint32_t word)
{
  struct offsets offsets = {};
  for (; word; word &= word - 1)
    append_offset (&offsets, __builtin_ctz (word));
  uint32_t median = offsets.count ? offsets.items[offsets.count / 2] : 0;
  free (offsets.items);
  return median;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t sum = 0;
  for (int i = 0; i < count; i++)
    sum = sum * 3 + find_median_offset (words[i]);
  return sum;
}
