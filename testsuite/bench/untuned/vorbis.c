// Encodes generated stereo music with libvorbis and decodes it again.
// packages: libogg-dev src:libogg src:libvorbis
// flags: -ffp-contract=off -Isrc/libogg/src -Isrc/libvorbis/include -Isrc/libvorbis/lib
// The two macros rename static symbols that two files define.
#include <alloca.h>
#include <analysis.c>
#include <bitrate.c>
#include <bitwise.c>
#include <block.c>
#include <codebook.c>
#include <envelope.c>
#include <floor0.c>
#include <floor1.c>
#include <info.c>
#include <lpc.c>
#include <lsp.c>
#include <mapping0.c>
#include <mdct.c>
#define FLOOR1_fromdB_LOOKUP psy_fromdB_LOOKUP
#include <psy.c>
#include <registry.c>
#include <res0.c>
#define bitreverse sharedbook_bitreverse
#include <sharedbook.c>
#include <smallft.c>
#include <synthesis.c>
#include <vorbisenc.c>
#include <window.c>
#include "driver.h"

enum { SAMPLE_RATE = 44100, CHUNK_SIZE = 1024, VOICE_COUNT = 6 };

// Fills channels[0..2)[0..CHUNK_SIZE) with decaying notes that start at random, and noise.
static void generate_audio(float **channels)
{
  static struct { float cosine, sine, step, pan; } voices[VOICE_COUNT];
  for (int k = 0; k < VOICE_COUNT; k++)
    if (get_random() % 24 == 0) {
      voices[k].cosine = get_random_float(0.05f, 0.2f);
      voices[k].step = get_random_float(0.02f, 0.4f);
      voices[k].pan = get_random_float(0, 1);
    }
  for (int i = 0; i < CHUNK_SIZE; i++) {
    float left = get_random_float(-0.003f, 0.003f), right = left;
    for (int k = 0; k < VOICE_COUNT; k++) {
      voices[k].cosine = voices[k].cosine * 0.9999f - voices[k].step * voices[k].sine;
      voices[k].sine += voices[k].step * voices[k].cosine;
      left += voices[k].sine * voices[k].pan;
      right += voices[k].sine * (1 - voices[k].pan);
    }
    channels[0][i] = left;
    channels[1][i] = right;
  }
}

struct codec {
  vorbis_info info;
  vorbis_comment comment;
  vorbis_dsp_state state;
  vorbis_block block;
};

int main(int argc, char **argv)
{
  int chunk_count = argc > 1 ? atoi(argv[1]) : 1000;
  uint64_t checksum = 0;
  static struct codec encoder, decoder;
  ogg_packet headers[3], packet;
  vorbis_info_init(&encoder.info);
  vorbis_info_init(&decoder.info);
  if (vorbis_encode_init_vbr(&encoder.info, 2, SAMPLE_RATE, 0.4f) || vorbis_analysis_init(&encoder.state, &encoder.info)
      || vorbis_analysis_headerout(&encoder.state, &encoder.comment, headers, headers + 1, headers + 2))
    return 1;
  for (int i = 0; i < 3; i++)
    if (vorbis_synthesis_headerin(&decoder.info, &decoder.comment, headers + i))
      return 1;
  if (vorbis_synthesis_init(&decoder.state, &decoder.info))
    return 1;
  vorbis_block_init(&encoder.state, &encoder.block);
  vorbis_block_init(&decoder.state, &decoder.block);
  for (int chunk = 0; chunk < chunk_count; chunk++) {
    generate_audio(vorbis_analysis_buffer(&encoder.state, CHUNK_SIZE));
    vorbis_analysis_wrote(&encoder.state, CHUNK_SIZE);
    while (vorbis_analysis_blockout(&encoder.state, &encoder.block) == 1) {
      if (vorbis_analysis(&encoder.block, &packet) || vorbis_synthesis(&decoder.block, &packet)
          || vorbis_synthesis_blockin(&decoder.state, &decoder.block))
        return 1;
      checksum = hash_bytes(checksum, packet.packet, packet.bytes);
      float **channels;
      int sample_count = vorbis_synthesis_pcmout(&decoder.state, &channels);
      for (int i = 0; i < sample_count; i++)
        checksum = hash_integer(checksum, (int)((channels[0][i] + channels[1][i]) * 16384));
      vorbis_synthesis_read(&decoder.state, sample_count);
    }
  }
  print_checksum(checksum);
  return 0;
}
