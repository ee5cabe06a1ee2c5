/* A UTF-8 encoder that appends to a std::vector of bytes, which is a
   member.  */

#define ROUNDS 40000
#include "driver.h"
#include <vector>

struct utf8_encoder
{
  std::vector<unsigned char> bytes;
  size_t character_count = 0;

  OPAQUE void
  encode (const uint32_t *words, int count)
  {
    for (int i = 0; i < count; i++)
      {
        uint32_t code = (words[i] & 0x3ff) | 0x400;
        bytes.push_back (static_cast<unsigned char> (0xc0 | code >> 6));
        bytes.push_back (static_cast<unsigned char> (0x80 | (code & 0x3f)));
        character_count++;
      }
  }
};

uint64_t
kernel (const uint32_t *words, int count)
{
  static utf8_encoder encoder;
  encoder.bytes.clear ();
  encoder.encode (words, count);
  return encoder.character_count + encoder.bytes[words[0] % COUNT];
}
