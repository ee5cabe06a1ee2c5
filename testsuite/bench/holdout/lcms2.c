// Converts generated images between ICC color profiles with Little CMS.
// packages: src:lcms2
// flags: -DNDEBUG -ffp-contract=off -pthread -Isrc/lcms2/include -Isrc/lcms2/src
#include <cmsalpha.c>
#include <cmscnvrt.c>
#include <cmserr.c>
#include <cmsgamma.c>
#include <cmsgmt.c>
#include <cmshalf.c>
#include <cmsintrp.c>
#include <cmsio0.c>
#include <cmsio1.c>
#include <cmslut.c>
#include <cmsmtrx.c>
#include <cmsnamed.c>
#include <cmsopt.c>
#include <cmspack.c>
#include <cmspcs.c>
#include <cmsplugin.c>
#include <cmssamp.c>
// cmsnamed.c also defines mywcslen.
#define mywcslen types_mywcslen
#include <cmstypes.c>
#undef mywcslen
#include <cmsvirt.c>
#include <cmswtpnt.c>
// cmspack.c also defines PixelSize.
#define PixelSize TransformPixelSize
#include <cmsxform.c>
#undef PixelSize
#include "../untuned/driver.h"

enum { WIDTH = 640, HEIGHT = 480, PIXEL_COUNT = WIDTH * HEIGHT };
static uint8_t pixels[3 * PIXEL_COUNT];

// Fills pixels with a noisy gradient in each channel.
static void generate_image(void)
{
  for (int channel = 0; channel < 3; channel++) {
    int offset = get_random() % 64, x_slope = get_random() % 128, y_slope = get_random() % 128;
    for (int y = 0; y < HEIGHT; y++)
      for (int x = 0; x < WIDTH; x++)
        pixels[3 * (y * WIDTH + x) + channel] = offset + (x * x_slope + y * y_slope) / 800 + get_random() % 12;
  }
}

// Returns a display profile with the Adobe RGB primaries and the transfer exponent gamma.
static cmsHPROFILE create_display_profile(double gamma)
{
  const cmsCIExyY white_point = { 0.3127, 0.3290, 1 };
  const cmsCIExyYTRIPLE primaries = { { 0.64, 0.33, 1 }, { 0.21, 0.71, 1 }, { 0.15, 0.06, 1 } };
  cmsToneCurve *curve = cmsBuildGamma(NULL, gamma);
  cmsHPROFILE profile = cmsCreateRGBProfile(&white_point, &primaries, (cmsToneCurve *[]){ curve, curve, curve });
  cmsFreeToneCurve(curve);
  return profile;
}

// Converts pixels from sRGB to profile in format, closes profile and returns checksum updated with the output.
static uint64_t convert_image(uint64_t checksum, cmsHPROFILE profile, cmsUInt32Number format)
{
  static uint64_t row[WIDTH];
  cmsHPROFILE source_profile = cmsCreate_sRGBProfile();
  cmsHTRANSFORM transform = cmsCreateTransform(source_profile, TYPE_RGB_8, profile, format, INTENT_PERCEPTUAL, 0);
  if (!transform)
    exit(1);
  for (int y = 0; y < HEIGHT; y++) {
    cmsDoTransform(transform, pixels + 3 * WIDTH * y, row, WIDTH);
    for (size_t i = 0; i < WIDTH * T_CHANNELS(format) * T_BYTES(format) / sizeof *row; i++)
      checksum = hash_integer(checksum, row[i]);
  }
  cmsDeleteTransform(transform);
  cmsCloseProfile(source_profile);
  cmsCloseProfile(profile);
  return checksum;
}

int main(int argc, char **argv)
{
  uint64_t checksum = 0;
  for (int image_count = argc > 1 ? atoi(argv[1]) : 20; image_count > 0; image_count--) {
    generate_image();
    double gamma = get_random_float(1.8f, 2.4f);
    checksum = convert_image(checksum, create_display_profile(gamma), TYPE_RGB_8);
    checksum = convert_image(checksum, create_display_profile(gamma), TYPE_RGB_16);
    checksum = convert_image(checksum, cmsCreateLab4Profile(NULL), TYPE_Lab_16);
  }
  print_checksum(checksum);
  return 0;
}
