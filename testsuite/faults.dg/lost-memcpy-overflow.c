/* A copy that always overruns its destination is left for GCC to report.
   { dg-options "-Wall" } */
#include <string.h>

int
read_header_type (const char *input, size_t length)
{
  char header[8];
  if (length < 12)
    length = 12;
  memcpy (header, input, length); /* { dg-warning "out of the bounds" } */
  return header[0];
}
