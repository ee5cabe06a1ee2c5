/* One local that the plugin takes apart, and one that it cannot.  */

#include <stdio.h>

unsigned
swap_halves (unsigned word)
{
  union
  {
    unsigned whole;
    unsigned short half[2];
  } in = { word }, out;
  out.half[0] = in.half[1];
  out.half[1] = in.half[0];
  return out.whole;
}

unsigned
checksum (FILE *file)
{
  unsigned char block[4] = { 0 };
  return fread (block, 1, 4, file) + block[0] + block[3];
}
