/* A serializer that appends delta-coded varints through a context pointer.  */

#define ROUNDS 40000
#include "driver.h"

struct serializer
{
  uint8_t *bytes;
  size_t size;
  uint32_t previous, field_count;
};

OPAQUE void
write_fields (struct serializer *s, const uint32_t *words, int count)
{
  for (int i = 0; i < count; i++)
    {
      uint32_t delta = ((words[i] - s->previous) & 0x1fff) | 0x2000;
      s->bytes[s->size++] = 0x08;
      for (; delta >= 0x80; delta >>= 7)
        s->bytes[s->size++] = (uint8_t)(delta | 0x80);
      s->bytes[s->size++] = (uint8_t)delta;
      s->previous = words[i];
      s->field_count++;
    }
}

uint64_t
kernel (const uint32_t *words, int count)
{
  static uint8_t bytes[6 * COUNT];
  struct serializer s = { bytes, 0, 0, 0 };
  write_fields (&s, words, count);
  return s.size + s.field_count + bytes[words[0] % s.size];
}
