// A frame parser whose helpers return std::expected.

#define ROUNDS 4000
#include "driver.h"
#include <expected>
#include <span>
#include <vector>
#include <optional>

enum class Error : uint8_t
{
  truncated,
  bad_type
};
using Bytes = std::span<const uint8_t>;

struct StreamFrame
{
  uint64_t id;
  std::optional<uint64_t> offset;
  Bytes data;
  bool fin;
};

static std::expected<std::pair<uint64_t, size_t>, Error>
decode_integer (Bytes &cursor)
{
  if (cursor.empty ())
    return std::unexpected (Error::truncated);
  size_t length = 1u << (cursor[0] >> 6);
  if (cursor.size () < length)
    return std::unexpected (Error::truncated);
  uint64_t value = cursor[0] & 63;
  for (size_t i = 1; i < length; i++)
    value = value << 8 | cursor[i];
  cursor = cursor.subspan (length);
  return std::pair{ value, length };
}

static std::expected<StreamFrame, Error>
decode_frame (Bytes &cursor)
{
  auto type = decode_integer (cursor);
  if (!type)
    return std::unexpected (type.error ());
  if ((type->first & ~7u) != 8)
    return std::unexpected (Error::bad_type);
  StreamFrame frame{};
  auto id = decode_integer (cursor);
  if (!id)
    return std::unexpected (id.error ());
  frame.id = id->first;
  frame.fin = type->first & 1;
  if (type->first & 4)
    {
      auto offset = decode_integer (cursor);
      if (!offset)
        return std::unexpected (offset.error ());
      frame.offset = offset->first;
    }
  return decode_integer (cursor).and_then (
      [&] (auto length) -> std::expected<StreamFrame, Error>
        {
          if (length.first > cursor.size ())
            return std::unexpected (Error::truncated);
          frame.data = cursor.first (length.first);
          cursor = cursor.subspan (length.first);
          return frame;
        });
}

OPAQUE uint64_t
parse_packet (Bytes cursor)
{
  uint64_t hash = 0;
  while (auto frame = decode_frame (cursor))
    hash = hash * 3 + frame->id + frame->offset.value_or (0)
           + frame->data.size () + frame->fin;
  return hash;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  static std::vector<uint8_t> packet;
  for (int i = packet.empty () ? 0 : count; i < count; i++)
    for (int byte :
         { 14, i & 63, 64 + (i & 31), int (words[i] & 255), 3, 1, 2, 3 })
      packet.push_back (byte);
  return parse_packet (packet);
}
