/* Splits source text into names, numbers and operators.  */
#define ROUNDS 100
#include "driver.h"
OPAQUE uint64_t
kernel_tokenize (const char *text)
{
  uint64_t hash = 0;
  while (*text)
    {
      const char *start = text++;
      if (*start >= '0' && *start <= '9')
        while ((*text >= '0' && *text <= '9') || *text == '.' || *text == 'e'
               || *text == 'x')
          text++;
      else if (*start > '@')
        while ((*text >= 'a' && *text <= 'z') || (*text >= 'A' && *text <= 'Z')
               || (*text >= '0' && *text <= '9') || *text == '_')
          text++;
      hash = hash * 31 + (text - start);
    }
  return hash;
}
uint64_t
kernel (const uint32_t *, int)
{
  static const char *const tokens[] = { "get_row_count", "i",     "utf8Length",
                                        "MAX_SIZE",      "0x10",  "3.25e7",
                                        "buffer",        "node2", "return",
                                        "x_0",           "1024",  "value" };
  static char text[1 << 19], *end = text;
  while (end < text + sizeof text - 32)
    {
      end = stpcpy (end, tokens[next_word () % 12]);
      *end++ = " (),;="[next_word () % 6];
    }
  return kernel_tokenize (text);
}
