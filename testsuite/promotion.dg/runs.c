/* Straight runs of stores, with a cursor at every distance from its object. */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-sroagsa-copy-limit=700" } */
/* { dg-final { scan-tree-dump-times "during a run of stores" 5 "sroaloops-details" } } */

#include <stdint.h>

struct state
{
  uint8_t *cursor, *end;
  /* The cursor may reach the members from here on.  */
  uint8_t padding[200];
  uint32_t checksum;
  uint8_t is_full;
  uint8_t tail[200];
};

#include "support/compare.h"

#define PUT(byte) (s->checksum += (byte), *s->cursor++ = s->checksum)
#define PUT_WORD(word)                                                        \
  (PUT (word), PUT ((word) >> 1), PUT (3), PUT ((word) >> 2))
#define PUT_CHECKED(byte) (s->cursor < s->end ? PUT (byte) : (s->is_full = 1))

[[gnu::noipa]] static void
observe_state (state *s)
{
  s->checksum ^= s->end - s->cursor;
}

KERNEL (write_record, {
  PUT_WORD (n);
  PUT_WORD (n + 9);
})

/* Two runs share a block with a call.  */
KERNEL (write_around_call, {
  PUT_WORD (n);
  PUT_WORD (n + 1);
  observe_state (s);
  PUT_WORD (n + 2);
  PUT_WORD (n + 3);
})

KERNEL (write_until_full, {
  PUT_CHECKED (n);
  PUT_CHECKED (n + 1);
  PUT_CHECKED (n + 2);
  PUT_CHECKED (n + 3);
  PUT_CHECKED (n + 4);
  PUT_CHECKED (n + 5);
})

/* The loop has a call in every iteration.  */
KERNEL (write_records, {
  for (long i = 0; i < n / 4; i++)
    {
      PUT_WORD (i);
      PUT_WORD (i + n);
      observe_state (s);
    }
})

static void
set_cursor (state *s, uint8_t *buffer, long n)
{
  s->cursor = buffer + offsetof (state, checksum);
  s->end = s->cursor + n;
}

int
main (void)
{
  initialize_state = set_cursor;
  COMPARE (write_record);
  COMPARE (write_around_call);
  COMPARE (write_until_full);
  COMPARE (write_records);
}
