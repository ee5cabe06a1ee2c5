// Encodes generated speech with the GSM 06.10 codec of libgsm, and decodes it.
// packages: src:libgsm
// flags: -DNDEBUG -DSASR -DWAV49 -DNeedFunctionPrototypes=1 -ffp-contract=off -Isrc/libgsm/inc -Isrc/libgsm/src
#include <add.c>
#include <code.c>
#include <decode.c>
#include <gsm_create.c>
#include <gsm_decode.c>
#include <gsm_destroy.c>
#include <gsm_encode.c>
#include <long_term.c>
#include <lpc.c>
#include <preprocess.c>
#include <rpe.c>
#include <short_term.c>
#include <table.c>
#include <math.h>
#include "driver.h"

enum { SAMPLE_RATE = 8000, FRAME_SIZE = 160, SAMPLE_COUNT = 30 * SAMPLE_RATE, FORMANT_COUNT = 3 };

// Fills samples with voiced, unvoiced and silent segments: an excitation filtered by formant resonators.
static void generate_speech(gsm_signal *samples)
{
  float previous[FORMANT_COUNT][2] = {};
  for (int index = 0; index < SAMPLE_COUNT;) {
    int segment_size = 400 + get_random() % 1600, pitch_period = 35 + get_random() % 55;
    int segment_kind = get_random() % 10;
    float amplitude = get_random_float(500, 4000), coefficients[FORMANT_COUNT];
    for (int i = 0; i < FORMANT_COUNT; i++) {
      float frequency = get_random_float(300 + 800 * i, 900 + 1100 * i);
      coefficients[i] = 2 * 0.95 * cos(2 * M_PI * frequency / SAMPLE_RATE);
    }
    for (int offset = 0; offset < segment_size && index < SAMPLE_COUNT; offset++, index++) {
      float value = get_random_float(-10, 10);
      if (segment_kind < 6)
        value += offset % pitch_period ? 0 : amplitude;
      else if (segment_kind < 8)
        value *= amplitude / 150;
      for (int i = 0; i < FORMANT_COUNT; i++) {
        value += coefficients[i] * previous[i][0] - 0.9025f * previous[i][1];
        previous[i][1] = previous[i][0];
        previous[i][0] = value;
      }
      samples[index] = fmaxf(-32000, fminf(32000, value));
    }
  }
}

int main(int argc, char **argv)
{
  int iteration_count = argc > 1 ? atoi(argv[1]) : 12;
  uint64_t checksum = 0;
  static gsm_signal samples[SAMPLE_COUNT];
  generate_speech(samples);
  gsm encoder = gsm_create(), decoder = gsm_create();
  if (!encoder || !decoder)
    return 1;
  for (int iteration = 0; iteration < iteration_count; iteration++)
    for (int offset = 0; offset < SAMPLE_COUNT; offset += FRAME_SIZE) {
      gsm_frame encoded;
      gsm_signal decoded[FRAME_SIZE];
      gsm_encode(encoder, samples + offset, encoded);
      if (gsm_decode(decoder, encoded, decoded))
        return 1;
      checksum = hash_bytes(checksum, encoded, sizeof encoded);
      checksum = hash_bytes(checksum, decoded + FRAME_SIZE - 16, 16 * sizeof *decoded);
    }
  gsm_destroy(encoder);
  gsm_destroy(decoder);
  print_checksum(checksum);
  return 0;
}
