/* Loops that are promoted but run zero to two times: one with tests before it,
   one with a test in it, and one with a rare call.  They must not get
   slower.  */

#define ROUNDS 15000
#include "driver.h"

struct writer
{
  uint8_t *cursor, *end;
  uint32_t check;
};

static uint8_t bytes[8 * COUNT];

OPAQUE void
write_counted (struct writer *w, const uint8_t *text, size_t length)
{
  for (size_t i = 0; i < length; i++)
    {
      *w->cursor++ = text[i];
      w->check += text[i];
    }
}

OPAQUE void
write_terminated (struct writer *w, const uint8_t *text)
{
  for (; *text; text++)
    {
      *w->cursor++ = *text;
      w->check += *text;
    }
}

OPAQUE void
flush_writer (struct writer *w)
{
  w->cursor = bytes;
}

OPAQUE void
write_checked (struct writer *w, const uint8_t *text, size_t length)
{
  for (size_t i = 0; i < length; i++)
    {
      if (w->cursor == w->end)
        flush_writer (w);
      *w->cursor++ = text[i];
    }
}

uint64_t
kernel (const uint32_t *words, int count)
{
  static const uint8_t text[] = "ab";
  struct writer w = { bytes, bytes + sizeof bytes, words[0] };
  for (int i = 0; i < count; i++)
    {
      size_t length = (size_t)i % 3;
      write_counted (&w, text, length);
      write_terminated (&w, text + 2 - length);
      write_checked (&w, text, length);
    }
  return w.check + bytes[words[0] % COUNT];
}
