// Compresses generated RGBA textures to DXT1, DXT3 and DXT5 and decompresses them with libsquish.
// packages: src:libsquish
// flags: -DNDEBUG -ffp-contract=off -Isrc/libsquish
// alpha.cpp, colourblock.cpp and singlecolourfit.cpp each define FloatToInt.
#define FloatToInt AlphaFloatToInt
#include <alpha.cpp>
#undef FloatToInt
#include <clusterfit.cpp>
#include <colourblock.cpp>
#include <colourfit.cpp>
#include <colourset.cpp>
#include <maths.cpp>
#include <rangefit.cpp>
#define FloatToInt SingleColourFloatToInt
#include <singlecolourfit.cpp>
#undef FloatToInt
#include <squish.cpp>
#include "driver.h"

enum { WIDTH = 128, HEIGHT = 128, PIXEL_COUNT = WIDTH * HEIGHT };
static squish::u8 pixels[4 * PIXEL_COUNT], blocks[PIXEL_COUNT], decoded_pixels[4 * PIXEL_COUNT];

// Fills pixels with noisy gradients and overlapping opaque discs of uniform color.
static void generate_texture()
{
  for (int i = 0; i < PIXEL_COUNT; i++) {
    int x = i % WIDTH, y = i / WIDTH, noise = get_random() % 16;
    pixels[4 * i] = 40 + x + noise;
    pixels[4 * i + 1] = 30 + (x + y) / 2 + noise;
    pixels[4 * i + 2] = 160 - y + get_random() % 8;
    pixels[4 * i + 3] = 255 - (x + 2 * y) / 2;
  }
  for (int disc = 0; disc < 8; disc++) {
    int center_x = get_random() % WIDTH, center_y = get_random() % HEIGHT, radius = 4 + get_random() % 16;
    uint32_t color = get_random() | 0xff000000;
    for (int i = 0; i < PIXEL_COUNT; i++) {
      int x = i % WIDTH - center_x, y = i / WIDTH - center_y;
      if (x * x + y * y < radius * radius)
        for (int channel = 0; channel < 4; channel++)
          pixels[4 * i + channel] = color >> 8 * channel;
    }
  }
}

int main(int argc, char **argv)
{
  static const int formats[] = { squish::kDxt1, squish::kDxt3, squish::kDxt5 };
  int texture_count = argc > 1 ? atoi(argv[1]) : 24;
  uint64_t checksum = 0;
  for (int i = 0; i < texture_count; i++) {
    generate_texture();
    for (int fit_method : { squish::kColourRangeFit, squish::kColourClusterFit }) {
      int flags = formats[i % 3] | fit_method;
      squish::CompressImage(pixels, WIDTH, HEIGHT, blocks, flags);
      squish::DecompressImage(decoded_pixels, WIDTH, HEIGHT, blocks, flags);
      checksum = hash_bytes(checksum, decoded_pixels, sizeof decoded_pixels);
    }
  }
  print_checksum(checksum);
  return 0;
}
