/* Writing text of unknown encoding as valid UTF-8.  */

#include "gsa-export/utf8.h"
#include <stdint.h>

/* Return the length of the well-formed multibyte sequence at TEXT, or 0.  */

static unsigned
get_sequence_length (const unsigned char *text)
{
  static const uint32_t minimum_codes[] = { 0, 0, 0x80, 0x800, 0x10000 };
  if (*text < 0xc0 || *text >= 0xf8)
    return 0;
  unsigned length = 2 + (*text >= 0xe0) + (*text >= 0xf0);
  uint32_t code = *text & (0x7fU >> length);
  for (unsigned i = 1; i < length; i++)
    {
      if ((text[i] & 0xc0) != 0x80)
        return 0;
      code = code << 6 | (text[i] & 0x3f);
    }
  bool is_surrogate = code >= 0xd800 && code < 0xe000;
  return code < minimum_codes[length] || code > 0x10ffff || is_surrogate
             ? 0
             : length;
}

void
write_utf8 (FILE *file, const char *text, void (*write_special) (FILE *, char))
{
  for (const unsigned char *next = (const unsigned char *)text; *next; next++)
    if (*next < ' ' || *next == '"' || *next == '\\' || *next == '&')
      write_special (file, (char)*next);
    else if (*next < 0x80)
      putc_unlocked (*next, file);
    else if (get_sequence_length (next))
      {
        fwrite (next, 1, get_sequence_length (next), file);
        next += get_sequence_length (next) - 1;
      }
    else
      fputs ("\xef\xbf\xbd", file);
}
