/* An outer loop is promoted across a barrier in an inner loop that gains too
   little from a copy of its own.  Floats have their own registers.  */
/* { dg-do run } */
/* { dg-final { scan-tree-dump "promoted: 'head'" "sroaloops-details" { target lp64 } } } */
/* { dg-final { scan-tree-dump "promoted: 'a0', 'b0', 'y1', 'b1', 'y2'" "sroaloops-details" { target { x86_64-*-* && lp64 } } } } */

typedef struct state state;
struct state
{
  unsigned long head, length, capacity, visits, conflicts, mask, flush_count;
  unsigned position, fraction, step, first, last, wraps, channel;
  float a0, b0, b1, y1, y2;
};

#include "support/compare.h"

[[gnu::noipa, gnu::cold]] static void
flush_output (state *s)
{
  s->flush_count++;
  s->length = 0;
}

KERNEL (visit_lists, {
  for (long i = 0; i < n; i++)
    for (unsigned long j = s->head++ % 5; j > 0; j--)
      {
        s->visits++;
        if (j & s->mask)
          s->conflicts++;
        buffer[s->length++ & 31] = j;
        if (s->length == s->capacity)
          flush_output (s);
      }
})

/* The integers may be spilled, so only they are left as possible secrets.  */

void
mix_samples (state *s, float *output, long n)
{

  for (long i = 0; i < n; i++)
    {
      float y = (s->position & 7) * s->a0 + s->b0 * s->y1 + s->b1 * s->y2;
      s->y2 = s->y1;
      s->y1 = y;
      output[i] = y;
      s->fraction += s->step ^ s->channel;
      s->position += s->fraction >> 16;
      if (s->position >= s->last)
        s->position = s->first + s->wraps++;
    }
}

static void
reset_state (state *s, uint8_t *, long)
{
  s->length = 0;
  s->capacity = 7;
}

int
main (void)
{
  initialize_state = reset_state;
  COMPARE (visit_lists);
}
