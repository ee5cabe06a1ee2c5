/* An encoder whose state goes to a helper when its small buffer is full.  */

#define ROUNDS 20000
#include "driver.h"

struct encoder
{
  uint64_t low;
  uint32_t range;
  uint16_t shifts, used;
  uint8_t buffer[192];
};
static uint64_t emitted;

OPAQUE void
drain (struct encoder *e)
{
  for (int i = 0; i < e->used; i += 32)
    emitted = emitted * 3 + e->buffer[i];
  e->used = 0;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  struct encoder e;
  e.low = 0, e.range = 1, e.shifts = 0, e.used = 0;
  for (int i = 0; i < count; i++)
    {
      e.range = (e.range ^ words[i]) + e.shifts;
      e.low += e.range;
      e.buffer[e.used++] = (uint8_t)(e.low >> 9);
      e.shifts += e.low & 3;
      if (e.used == sizeof e.buffer)
        drain (&e);
    }
  return emitted + e.low + e.shifts;
}
