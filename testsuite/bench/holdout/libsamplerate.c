// Converts a generated stereo audio stream from 44.1 kHz to 48 kHz and 16 kHz with libsamplerate.
// packages: src:libsamplerate
// flags: -DNDEBUG -ffp-contract=off -Isrc/libsamplerate/include -Isrc/libsamplerate/src
#define PACKAGE "libsamplerate"
#define VERSION "0.2.2"
#define HAVE_STDBOOL_H 1
#define CPU_CLIPS_NEGATIVE 0
#define CPU_CLIPS_POSITIVE 0
#define ENABLE_SINC_FAST_CONVERTER 1
#define ENABLE_SINC_MEDIUM_CONVERTER 1
#include <samplerate.c>
#include <src_linear.c>
#include <src_sinc.c>
#include <src_zoh.c>
#include "../untuned/driver.h"

enum { INPUT_RATE = 44100, CHANNEL_COUNT = 2, FRAME_COUNT = 1024, SAMPLE_COUNT = CHANNEL_COUNT * FRAME_COUNT };

// Fills samples with the next block of each channel: noise filtered by a resonator.
static void generate_block(short *samples)
{
  static float history[CHANNEL_COUNT][2];
  float feedback = get_random_float(1.9f, 1.98f);
  for (int i = 0; i < SAMPLE_COUNT; i++) {
    float *state = history[i % CHANNEL_COUNT];
    float value = feedback * state[0] - 0.985f * state[1] + get_random_float(-60, 60);
    state[1] = state[0];
    state[0] = value;
    samples[i] = (int)value;
  }
}

// Resamples the FRAME_COUNT frames of input to output_rate and returns checksum updated with the output.
static uint64_t resample_block(uint64_t checksum, SRC_STATE *converter, const float *input, double output_rate)
{
  float output[SAMPLE_COUNT];
  short samples[SAMPLE_COUNT];
  SRC_DATA data = { .data_in = input, .data_out = output, .input_frames = FRAME_COUNT, .output_frames = FRAME_COUNT,
                    .src_ratio = output_rate / INPUT_RATE };
  while (data.input_frames > 0) {
    if (src_process(converter, &data))
      exit(1);
    data.data_in += CHANNEL_COUNT * data.input_frames_used;
    data.input_frames -= data.input_frames_used;
    src_float_to_short_array(output, samples, CHANNEL_COUNT * data.output_frames_gen);
    for (int i = 0; i < CHANNEL_COUNT * data.output_frames_gen; i++)
      checksum = hash_integer(checksum, samples[i]);
  }
  return checksum;
}

int main(int argc, char **argv)
{
  int error;
  SRC_STATE *upsampler = src_new(SRC_SINC_MEDIUM_QUALITY, CHANNEL_COUNT, &error);
  SRC_STATE *downsampler = src_new(SRC_SINC_FASTEST, CHANNEL_COUNT, &error);
  if (!upsampler || !downsampler)
    return 1;
  uint64_t checksum = 0;
  for (int block_count = argc > 1 ? atoi(argv[1]) : 1700; block_count > 0; block_count--) {
    short samples[SAMPLE_COUNT];
    float input[SAMPLE_COUNT];
    generate_block(samples);
    src_short_to_float_array(samples, input, SAMPLE_COUNT);
    checksum = resample_block(checksum, upsampler, input, 48000);
    checksum = resample_block(checksum, downsampler, input, 16000);
  }
  src_delete(upsampler);
  src_delete(downsampler);
  print_checksum(checksum);
  return 0;
}
