/* Merging bytes into a variable with a deferred initialization gives no
   warning.
   { dg-options "-Wall -ftrivial-auto-var-init=zero" }
   { dg-final { scan-tree-dump-times "Transformation \\d+: short-copy" 2 "sroa-details" } } */
#include <string.h>

unsigned
add_header_bytes (const char *input, size_t length)
{
  unsigned char header[8];
  if (length < 2 || length > 8)
    return 0;
  memcpy (header, input, length);
  return header[0] + header[1];
}

unsigned char
load_word (const char *input, size_t length)
{
  unsigned long word;
  memcpy (&word, input, length);
  return word;
}
