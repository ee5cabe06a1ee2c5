// A wide member is stored at once, although a narrow member of its union
// splits it.  Otherwise the caller's load would wait for the stores.
// { dg-do compile { target { x86_64-*-* && lp64 } } }
// { dg-options "-O2 -std=c++23" }
// { dg-final { scan-assembler-not {\t(shrq|movw)\t} } }

#include <expected>
#include <utility>

std::expected<std::pair<unsigned long, unsigned long>, unsigned char>
decode_integer (const unsigned char *bytes, unsigned long size)
{
  if (size == 0)
    return std::unexpected (1);
  unsigned long length = bytes[0], value = 0;
  if (size <= length)
    return std::unexpected (2);
  for (unsigned long i = 1; i <= length; i++)
    value = value * 251 + bytes[i];
  return std::pair{ value, length };
}
