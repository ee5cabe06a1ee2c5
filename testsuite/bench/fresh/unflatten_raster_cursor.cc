/* Weighs each pixel by its distance from a centre, through a raster cursor. */

#define ROUNDS 20000
#include "driver.h"

struct RasterCursor
{
  int column, row, width;

  void
  advance ()
  {
    if (++column == width)
      {
        column = 0;
        row++;
      }
  }
};

OPAQUE uint64_t
kernel_weigh (const uint32_t *pixels, int count, int width, int centre)
{
  uint64_t sum = 0;
  RasterCursor cursor{ 0, 0, width };
  for (int i = 0; i < count; i++, cursor.advance ())
    {
      int dx = cursor.column - centre, dy = cursor.row - centre;
      sum += (pixels[i] & 255) * (uint32_t)(dx * dx + dy * dy);
    }
  return sum;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  return kernel_weigh (words, count, 48, 20);
}
