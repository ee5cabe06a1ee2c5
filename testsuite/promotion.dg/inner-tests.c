/* Each kind of test within a loop, with the buffer at every distance.  */
/* { dg-do run } */

struct state
{
  unsigned char position, count;
  unsigned short width;
  unsigned sum;
  unsigned char last;
};

#include "support/compare.h"

#define NEXT (s->sum = s->sum * 5 + s->last++, s->sum >> 3)

static void
reset_position (state *s, uint8_t *, long)
{
  s->position = 0;
}

KERNEL (single_store, {
  for (long i = 0; i < n; i++)
    {
      uint8_t byte = NEXT;
      uint8_t position = s->position++;
      buffer[position * position % 1031] = byte;
    }
})

KERNEL (shared_test, {
  for (long i = 0; i < n; i++)
    {
      uint8_t *target = buffer + i * i / 4;
      target[1] = NEXT;
      target[-2] = NEXT;
      if (i & 1)
        target[3] = NEXT;
    }
})

KERNEL (inner_loop, {
  for (long i = 0; i < n; i++)
    {
      s->count += 8 + (i & 15);
      for (s->count &= 31; s->count >= 8; s->count -= 8)
        {
          uint8_t byte = NEXT;
          *buffer++ = byte;
        }
    }
})

KERNEL (block_copy, {
  for (long i = 0; i < n; i++)
    {
      s->width += NEXT;
      __builtin_memcpy (buffer + i * i / 4, "abcde", 5);
    }
})

/* The stores to the members are deferred, so the load needs a test too.  */
KERNEL (tested_load, {
  for (long i = 0; i < n; i++)
    {
      uint8_t byte = buffer[i * i / 4];
      s->sum = s->sum * 3 + byte;
      buffer[600 + i * i / 4] = NEXT;
    }
})

/* The overlap ends, and a later iteration returns to the copy.  */
KERNEL (long_run, {
  for (long i = 0; i < 2500; i++)
    {
      uint8_t byte = NEXT;
      buffer[i % 1200 ? 600 + i % 500 : n] = byte;
    }
})

int
main (void)
{
  initialize_state = reset_position;
  COMPARE (single_store);
  COMPARE (shared_test);
  COMPARE (inner_loop);
  COMPARE (block_copy);
  COMPARE (tested_load);
  compare_kernel ("long_run", long_run, long_run_reference, 0);
}

/* { dg-final { scan-tree-dump-times "0 before it, 1 in it" 5 "sroaloops-details" { target lp64 } } } */
/* { dg-final { scan-tree-dump-times "0 before it, 2 in it" 1 "sroaloops-details" { target lp64 } } } */
