/* The filter state of a channel has the element type of the output.  */

#define ROUNDS 2000
#include "driver.h"

typedef struct
{
  const int16_t *samples;
  uint32_t position, fraction, step, loop_start, loop_end;
  float left, right, left_ramp, right_ramp, y1, y2, a0, b0, b1;
  int ramp_count, is_active;
} Channel;

static float
apply_filter (Channel *c, float x)
{
  float y = x * c->a0 + c->y1 * c->b0 + c->y2 * c->b1;
  c->y2 = c->y1;
  c->y1 = y;
  return y;
}

static void
advance_position (Channel *c)
{
  c->fraction += c->step;
  c->position += c->fraction >> 16;
  c->fraction &= 0xffff;
  if (c->position >= c->loop_end)
    {
      if (c->loop_start)
        c->position -= c->loop_end - c->loop_start;
      else
        c->is_active = 0;
    }
}

OPAQUE void
mix_channels (Channel *channels, int channel_count, float *out,
              int frame_count)
{
  for (int k = 0; k < channel_count; k++)
    {
      Channel *c = &channels[k];
      for (int i = 0; i < frame_count && c->is_active; i++)
        {
          int a = c->samples[c->position], b = c->samples[c->position + 1];
          float sample = apply_filter (
              c, a + ((b - a) * (int)(c->fraction >> 2) >> 14));
          out[2 * i] += sample * c->left;
          out[2 * i + 1] += sample * c->right;
          if (c->ramp_count > 0)
            {
              c->left += c->left_ramp;
              c->right += c->right_ramp;
              c->ramp_count--;
            }
          advance_position (c);
        }
    }
}

uint64_t
kernel (const uint32_t *words, int count)
{
  static int16_t samples[1024];
  static float output[2 * COUNT];
  for (int i = 0; i < 1024; i++)
    samples[i] = (int16_t)words[i];
  for (int i = 0; i < 2 * count; i++)
    output[i] = 0;
  Channel channel = { samples, 0,     0,    30000 + words[0] % 60000,
                      100,     1000,  .2f,  .3f,
                      1e-5f,   2e-5f, 0,    0,
                      .3f,     .9f,   -.3f, 500,
                      1 };
  mix_channels (&channel, 1, output, count);
  return (uint64_t)(int64_t)output[count];
}
