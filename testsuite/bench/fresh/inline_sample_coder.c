/* An adaptive coder of stereo samples, with one helper for both channels.  */

#define ROUNDS 4000
#include "driver.h"

struct output
{
  uint8_t *at, *end;
  uint64_t bits;
  unsigned used, lost;
};

struct channel
{
  int last, before, earlier;
  int weights[2];
  unsigned mean;
};

static void
code_sample (struct output *out, struct channel *c, int sample)
{
  int guess = (c->weights[0] * (c->last - c->before)
               + c->weights[1] * (c->before - c->earlier))
              >> 8;
  int error = sample - c->last - guess;
  c->weights[0]
      += ((error ^ (c->last - c->before)) >> 31 | 1) - (c->weights[0] >> 6);
  c->weights[1]
      += ((error ^ (c->before - c->earlier)) >> 31 | 1) - (c->weights[1] >> 6);
  c->earlier = c->before, c->before = c->last, c->last = sample;

  unsigned folded = (unsigned)error << 1 ^ (unsigned)(error >> 31);
  unsigned width = 32 - (unsigned)__builtin_clz (c->mean >> 4 | 1);
  c->mean += folded - (c->mean >> 4);
  out->bits |= (uint64_t)(folded & ((1u << width) - 1)) << out->used;
  out->used += width;
  if (out->end - out->at < 8)
    out->lost++;
  else
    {
      memcpy (out->at, &out->bits, 8);
      out->at += out->used / 8;
    }
  out->bits >>= out->used & ~7u;
  out->used &= 7;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  static uint8_t bytes[4 * COUNT];
  struct output out = { bytes, bytes + sizeof bytes, 0, 0, 0 };
  struct channel left = { 0 }, right = { 0 };
  for (int i = 0; i < count; i++)
    {
      code_sample (&out, &left, words[i] & 1023);
      code_sample (&out, &right, words[i] >> 22);
    }
  return out.bits + out.lost + bytes[count] + (uint64_t)(out.at - bytes);
}
