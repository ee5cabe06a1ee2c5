/* A byte filter whose cursors are in a stream that its state points to.  */

#define ROUNDS 20000
#include "driver.h"

struct stream
{
  const uint8_t *next_in;
  uint8_t *next_out;
  size_t available, total_out;
};

struct filter
{
  struct stream *stream;
  uint32_t check;
  uint8_t last;
};

OPAQUE void
run_filter (struct filter *f)
{
  while (f->stream->available > 0)
    {
      uint8_t byte = *f->stream->next_in++;
      f->stream->available--;
      *f->stream->next_out++ = (uint8_t)(byte - f->last);
      f->stream->total_out++;
      f->last = byte;
      f->check += byte;
    }
}

uint64_t
kernel (const uint32_t *words, int count)
{
  static uint8_t bytes[4 * COUNT];
  struct stream stream
      = { (const uint8_t *)words, bytes, 4 * (size_t)count, 0 };
  struct filter filter = { &stream, 1, 0 };
  run_filter (&filter);
  return filter.check + stream.total_out + bytes[words[0] % COUNT];
}
