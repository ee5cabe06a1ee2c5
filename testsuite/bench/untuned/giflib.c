// Quantizes generated RGB images, encodes them as GIF files in memory and decodes them with GIFLIB.
// packages: src:giflib
// flags: -DNDEBUG -Isrc/giflib
#include <dgif_lib.c>
#include <egif_lib.c>
#include <gif_hash.c>
#include <gifalloc.c>
#include <openbsd-reallocarray.c>
#include <quantize.c>
#include "driver.h"

enum { WIDTH = 480, HEIGHT = 320, PIXEL_COUNT = WIDTH * HEIGHT };
static GifByteType channels[3][PIXEL_COUNT], indices[PIXEL_COUNT], file_data[2 * PIXEL_COUNT];

static int write_bytes(GifFileType *file, const GifByteType *data, int size)
{
  return fwrite(data, 1, size, file->UserData);
}

static int read_bytes(GifFileType *file, GifByteType *data, int size)
{
  return fread(data, 1, size, file->UserData);
}

// Fills plane with a gradient, overlapping rectangles and low-amplitude noise.
static void generate_channel(GifByteType *plane)
{
  for (int i = 0; i < PIXEL_COUNT; i++)
    plane[i] = i % WIDTH / 4 + i / WIDTH / 3 + get_random() % 6;
  for (int i = 0; i < 12; i++) {
    int origin = get_random() % (HEIGHT - 60) * WIDTH, value = get_random() % 256;
    origin += get_random() % (WIDTH - 90);
    for (int row = 0; row < 60; row++)
      memset(plane + origin + row * WIDTH, value, 90);
  }
}

int main(int argc, char **argv)
{
  int image_count = argc > 1 ? atoi(argv[1]) : 84, error;
  uint64_t checksum = 0;
  for (int channel = 0; channel < 3; channel++)
    generate_channel(channels[channel]);
  for (int i = 0; i < image_count; i++) {
    if (i % 4 == 3)
      generate_channel(channels[i % 3]);
    int color_count = 64 << i % 3;
    ColorMapObject *palette = GifMakeMapObject(color_count, NULL);
    FILE *stream = fmemopen(file_data, sizeof file_data, "w+");
    if (!palette || !stream
        || !GifQuantizeBuffer(WIDTH, HEIGHT, &color_count, channels[0], channels[1], channels[2], indices, palette->Colors))
      return 1;
    GifFileType *file = EGifOpen(stream, write_bytes, &error);
    if (!file || !EGifPutScreenDesc(file, WIDTH, HEIGHT, 8, 0, palette)
        || !EGifPutImageDesc(file, 0, 0, WIDTH, HEIGHT, false, NULL)
        || !EGifPutLine(file, indices, PIXEL_COUNT) || !EGifCloseFile(file, &error))
      return 1;
    long file_size = ftell(stream);
    rewind(stream);
    file = DGifOpen(stream, read_bytes, &error);
    if (!file || !DGifSlurp(file) || memcmp(file->SavedImages[0].RasterBits, indices, PIXEL_COUNT)
        || !DGifCloseFile(file, &error) || fclose(stream))
      return 1;
    checksum = hash_bytes(checksum, file_data, file_size);
    GifFreeMapObject(palette);
  }
  print_checksum(checksum);
  return 0;
}
