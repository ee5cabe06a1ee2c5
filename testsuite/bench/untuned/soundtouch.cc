// Changes the tempo and the pitch of generated stereo music with SoundTouch.
// packages: src:soundtouch
// flags: -DNDEBUG -DSOUNDTOUCH_DISABLE_X86_OPTIMIZATIONS -ffp-contract=off -Isrc/soundtouch/include -Isrc/soundtouch/source/SoundTouch
#include <AAFilter.cpp>
#include <FIFOSampleBuffer.cpp>
#include <FIRFilter.cpp>
#include <InterpolateCubic.cpp>
#include <InterpolateLinear.cpp>
// AAFilter.cpp and InterpolateShannon.cpp both define PI.
#undef PI
#include <InterpolateShannon.cpp>
#include <RateTransposer.cpp>
#include <SoundTouch.cpp>
#include <TDStretch.cpp>
#include <cpu_detect_x86.cpp>
#include "driver.h"

enum { SAMPLE_RATE = 44100, BLOCK_FRAME_COUNT = 2048, FRAME_COUNT = 64 * BLOCK_FRAME_COUNT, NOTE_FRAME_COUNT = 8192 };
static float input[2 * FRAME_COUNT], output[2 * BLOCK_FRAME_COUNT];

// Adds a sequence of decaying notes with random frequency and panning to input.
static void add_voice()
{
  for (int start = 0; start < FRAME_COUNT; start += NOTE_FRAME_COUNT) {
    float angular_step = get_random_float(0.015f, 0.2f), panning = get_random_float(0.2f, 0.8f);
    float sine = 0, cosine = 0.25f;
    for (int frame = start; frame < start + NOTE_FRAME_COUNT; frame++) {
      sine = 0.9995f * sine + angular_step * cosine;
      cosine -= angular_step * sine;
      input[2 * frame] += panning * sine;
      input[2 * frame + 1] += (1 - panning) * sine;
    }
  }
}

// Removes all available frames from processor and returns checksum updated with their 16-bit samples.
static uint64_t hash_output(uint64_t checksum, soundtouch::SoundTouch &processor)
{
  while (unsigned frame_count = processor.receiveSamples(output, BLOCK_FRAME_COUNT))
    for (unsigned i = 0; i < 2 * frame_count; i++)
      checksum = hash_integer(checksum, static_cast<int>(32767 * output[i]));
  return checksum;
}

int main(int argc, char **argv)
try {
  uint64_t checksum = 0;
  for (int voice = 0; voice < 4; voice++)
    add_voice();
  for (int clip_count = argc > 1 ? atoi(argv[1]) : 8; clip_count > 0; clip_count--) {
    soundtouch::SoundTouch processor;
    processor.setSampleRate(SAMPLE_RATE);
    processor.setChannels(2);
    processor.setTempo(get_random_float(0.75f, 1.5f));
    processor.setPitchSemiTones(static_cast<int>(get_random() % 9) - 4);
    for (int frame = 0; frame < FRAME_COUNT; frame += BLOCK_FRAME_COUNT) {
      processor.putSamples(input + 2 * frame, BLOCK_FRAME_COUNT);
      checksum = hash_output(checksum, processor);
    }
    processor.flush();
    checksum = hash_output(checksum, processor);
  }
  print_checksum(checksum);
  return 0;
} catch (const std::runtime_error &error) {
  fprintf(stderr, "SoundTouch failed: %s\n", error.what());
  return 1;
}
