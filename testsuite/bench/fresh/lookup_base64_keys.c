/* Decodes keys of 22 base64 digits, one in each call.  */
#define ROUNDS 100
#include "driver.h"
OPAQUE uint64_t
kernel_decode (const char *digits, int count)
{
  uint64_t key = 0;
  for (int i = 0; i < count; i++)
    {
      char c = digits[i];
      int value = c >= 'A' && c <= 'Z'   ? c - 'A'
                  : c >= 'a' && c <= 'z' ? c - 'a' + 26
                  : c >= '0' && c <= '9' ? c - '0' + 52
                  : c == '-'             ? 62
                  : c == '_'             ? 63
                                         : -1;
      if (value < 0)
        return 0;
      key = (key << 6 | key >> 58) ^ value;
    }
  return key;
}
uint64_t
kernel (const uint32_t *, int count)
{
  static char text[1 << 18], *end = text;
  while (end < text + sizeof text)
    *end++ = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
        [next_word () % 64];
  uint64_t sum = 0;
  for (const char *key = text; key < end - 22; key += 22)
    sum += kernel_decode (key, count < 22 ? count : 22);
  return sum;
}
