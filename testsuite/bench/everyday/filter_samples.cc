/* A filter view of the samples above a noise level, scaled and appended to an
   output; the regular input has a burst in each period of 512 samples. */
#define RANDOM_ROUNDS 500
#define REGULAR_ROUNDS 2500
#include "driver.h"
#include <ranges>
#include <span>

enum
{
  N = 1 << 16
};
struct sample
{
  uint32_t time;
  int16_t level, channel;
};
static sample samples[N];
static int output[N];

KERNEL size_t
extract_peaks (std::span<const sample> input, int noise_level, int *peaks)
{
  size_t peak_count = 0;
  auto is_peak = [=] (const sample &item) { return item.level > noise_level; };
  for (const sample &item : input | std::views::filter (is_peak))
    peaks[peak_count++] = (item.level - noise_level) * 4 + item.channel;
  return peak_count;
}

static void
fill_input (void)
{
  for (int i = 0; i < N; i++)
    samples[i]
        = { (uint32_t)i, (int16_t)draw_value (1024, i % 512 < 32 ? 900 : 9),
            (int16_t)(i % 4) };
}

static uint64_t
run_round (long round)
{
  size_t peak_count = extract_peaks (samples, 500 + round % 16, output);
  return peak_count + output[peak_count / 2];
}
