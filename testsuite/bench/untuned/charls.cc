// Encodes generated gray and color images as lossless and near-lossless JPEG-LS with CharLS, and decodes them.
// packages: src:charls
// flags: -DNDEBUG -DCHARLS_STATIC -Isrc/charls/include -Isrc/charls/src
#include <charls_jpegls_decoder.cpp>
#include <charls_jpegls_encoder.cpp>
#include <jpeg_stream_reader.cpp>
#include <jpeg_stream_writer.cpp>
#include <jpegls.cpp>
#include <jpegls_error.cpp>
#include <validate_spiff_header.cpp>
#include <algorithm>
#include <vector>
#include "driver.h"

enum { WIDTH = 512, HEIGHT = 512 };

// Returns interleaved samples: overlapping shaded discs with sensor noise, on a black background.
template <typename Sample>
static std::vector<Sample> generate_image(const charls::frame_info &frame)
{
  std::vector<Sample> samples(WIDTH * HEIGHT * frame.component_count);
  int maximum = (1 << frame.bits_per_sample) - 1;
  for (int radius = 240; radius > 8; radius = radius * 2 / 3) {
    int center_x = radius + get_random() % (WIDTH - 2 * radius);
    int center_y = radius + get_random() % (HEIGHT - 2 * radius);
    int noise_range = 2 + get_random() % (4 + maximum / 128), levels[3];
    for (int &level : levels)
      level = maximum / 4 + get_random() % (maximum / 2);
    for (int y = -radius; y < radius; y++)
      for (int x = -radius; x < radius; x++)
        if (x * x + y * y < radius * radius) {
          int shade = (x + 2 * y) * maximum / (12 * radius);
          int offset = ((center_y + y) * WIDTH + center_x + x) * frame.component_count;
          for (int i = 0; i < frame.component_count; i++)
            samples[offset + i] = std::clamp<int>(levels[i] + shade + get_random() % noise_range, 0, maximum);
        }
  }
  return samples;
}

// Encodes and decodes samples, and returns checksum updated with the encoded bytes.
// Exits if a decoded sample differs from its original by more than tolerance.
template <typename Sample>
static uint64_t encode_and_decode(uint64_t checksum, const std::vector<Sample> &samples,
                                  const charls::frame_info &frame, charls::interleave_mode mode, int tolerance)
{
  charls::jpegls_encoder encoder;
  encoder.frame_info(frame).interleave_mode(mode).near_lossless(tolerance);
  std::vector<uint8_t> encoded(encoder.estimated_destination_size());
  encoder.destination(encoded);
  encoded.resize(encoder.encode(samples));
  std::vector<Sample> decoded;
  charls::jpegls_decoder::decode(encoded, decoded);
  if (!std::ranges::equal(samples, decoded, [=](int a, int b) { return abs(a - b) <= tolerance; }))
    exit(1);
  return hash_bytes(checksum, encoded.data(), encoded.size());
}

int main(int argc, char **argv)
{
  using enum charls::interleave_mode;
  int iteration_count = argc > 1 ? atoi(argv[1]) : 7;
  uint64_t checksum = 0;
  charls::frame_info gray_frame{WIDTH, HEIGHT, 12, 1}, color_frame{WIDTH, HEIGHT, 8, 3};
  auto gray = generate_image<uint16_t>(gray_frame);
  auto color = generate_image<uint8_t>(color_frame);
  for (int iteration = 0; iteration < iteration_count; iteration++) {
    int tolerance = iteration % 3 == 2 ? 2 : 0;
    checksum = encode_and_decode(checksum, gray, gray_frame, none, tolerance);
    checksum = encode_and_decode(checksum, color, color_frame, iteration % 2 ? line : sample, tolerance);
  }
  print_checksum(checksum);
  return 0;
}
