/* Each kind of test before a loop, with the buffer at every distance.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-sroagsa-copy-limit=700" } */

struct state
{
  unsigned char first, count;
  unsigned short width;
  unsigned sum;
  unsigned char pad[7], last;
};

#include "support/compare.h"

#define STEP(byte) (s->first += 3, s->sum = s->sum * 5 + s->last++, (byte))
#define NEXT STEP (s->sum >> 3)

KERNEL (ascending, {
  for (long i = 0; i < n; i++)
    buffer[i] = NEXT;
})

KERNEL (descending, {
  for (long i = n; i > 0; i--)
    buffer[2 * i] = NEXT;
})

KERNEL (inclusive_limit, {
  for (size_t i = 1; i <= (size_t)n; i++)
    buffer[i] = NEXT;
})

KERNEL (wide_stride, {
  for (size_t i = 0; i < (size_t)n * 3; i += 4)
    buffer[i] = NEXT;
})

KERNEL (equality_test, {
  for (uint8_t *end = buffer + 4 * n; buffer != end; buffer += 4)
    {
      buffer[0] = NEXT;
      buffer[3] = NEXT;
    }
})

KERNEL (varying_step, {
  for (long i = 0; i < n; i++)
    {
      *buffer++ = NEXT;
      if (i > 1)
        *buffer++ = NEXT;
    }
})

KERNEL (invariant_address, {
  for (long i = 0; i < n; i++)
    *buffer = NEXT;
})

KERNEL (bounded_index, {
  for (long i = 0; i < n; i++)
    {
      uint8_t byte = NEXT;
      buffer[(i * 5 + byte) & 7] = byte;
    }
})

/* Only the deferred stores need the test of the load.  */
KERNEL (loaded_range, {
  for (long i = 0; i < n; i++)
    {
      uint8_t byte = buffer[i];
      s->sum = s->sum * 3 + byte;
      arena.after[i + 600] = NEXT;
    }
})

KERNEL (member_limit, {
  for (int i = 0; i + 1 < s->count; i++)
    buffer[i] = buffer[i + 1];
})

KERNEL (invariant_product, {
  for (long i = 0; i < n; i++)
    {
      uint8_t byte = NEXT;
      buffer[(int)n * (int)n + i - 250] = byte;
    }
})

/* The counter wraps around before it passes its limit, so the loop is longer
   than the distance between them suggests.  */
KERNEL (wrapping_counter, {
  uint8_t *start = buffer;
  for (size_t i = -(size_t)32; i < (size_t)n - 17; i += 4)
    {
      *buffer++ = NEXT;
      if (__builtin_expect_with_probability ((buffer - start) % 32 == 31, 0,
                                             1))
        break;
    }
})

/* The counter misses its limit.  */
KERNEL (missed_limit, {
  uint8_t *start = buffer;
  for (size_t i = 0; i != (size_t)n + 13; i += 4)
    {
      *buffer++ = NEXT;
      if (__builtin_expect_with_probability ((buffer - start) % 32 == 31, 0,
                                             1))
        break;
    }
})

/* PREVIOUS follows I from the second iteration on, but does not start so.  */
KERNEL (delayed_counter, {
  long previous = -3 * n;
  for (long i = 0; i < n; i++)
    {
      buffer[previous] = NEXT;
      previous = i + 40;
    }
})

static void
set_count (state *s, uint8_t *, long n)
{
  s->count = n;
}

int
main (void)
{
  initialize_state = set_count;
  COMPARE (ascending);
  COMPARE (descending);
  COMPARE (inclusive_limit);
  COMPARE (wide_stride);
  COMPARE (equality_test);
  COMPARE (varying_step);
  COMPARE (invariant_address);
  COMPARE (bounded_index);
  COMPARE (loaded_range);
  COMPARE (member_limit);
  COMPARE (invariant_product);
  COMPARE (wrapping_counter);
  COMPARE (missed_limit);
  COMPARE (delayed_counter);
}

/* { dg-final { scan-tree-dump-times "before it, 0 in it" 14 "sroaloops-details" { target lp64 } } } */
