// Denoises, equalizes, sharpens and segments generated color images with CImg.
// packages: cimg-dev
// flags: -DNDEBUG -ffp-contract=off -Dcimg_display=0 -Dcimg_verbosity=0
#include <CImg.h>
#include "driver.h"

using cimg_library::CImg;

enum { WIDTH = 480, HEIGHT = 360 };

// Returns an RGB image of translucent discs and rectangles, with sensor noise.
static CImg<float> generate_image()
{
  CImg<float> image(WIDTH, HEIGHT, 1, 3, 64);
  for (int shape = 0; shape < 120; shape++) {
    unsigned char color[3];
    for (unsigned char &level : color)
      level = get_random() % 240;
    int x = get_random() % WIDTH, y = get_random() % HEIGHT, size = 5 + get_random() % 60;
    if (shape % 2)
      image.draw_circle(x, y, size, color, 0.8f);
    else
      image.draw_rectangle(x, y, x + 2 * size, y + size, color, 0.8f);
  }
  for (float &sample : image)
    sample += get_random() % 16;
  return image;
}

// Returns checksum updated with every seventh sample of image, truncated to an integer.
template <typename Sample>
static uint64_t hash_image(uint64_t checksum, const CImg<Sample> &image)
{
  for (size_t i = 0; i < image.size(); i += 7)
    checksum = hash_integer(checksum, (int64_t)image[i]);
  return checksum;
}

int main(int argc, char **argv)
{
  int image_count = argc > 1 ? atoi(argv[1]) : 15;
  uint64_t checksum = 0;
  for (int i = 0; i < image_count; i++) {
    CImg<float> image = generate_image().blur_median(3);
    CImg<float> luminance = image.RGBtoYCbCr().get_shared_channel(0).get_blur(1.5f).equalize(256);
    checksum = hash_image(checksum, luminance.get_sharpen(20).normalize(0, 255));
    CImg<float> mask = luminance.get_threshold(luminance.mean());
    mask.erode(5).dilate(5);
    checksum = hash_image(checksum, mask.get_label());
    checksum = hash_image(checksum, mask.get_distance(0));
  }
  print_checksum(checksum);
  return 0;
}
