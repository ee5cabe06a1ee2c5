// Compresses and decompresses blocks of generated JSON log records with Snappy.
// packages: src:snappy libsnappy-dev
// flags: -DNDEBUG -DHAVE_ATTRIBUTE_ALWAYS_INLINE -DHAVE_BUILTIN_CTZ -DHAVE_BUILTIN_EXPECT -DHAVE_SYS_UIO_H -Isrc/snappy
// libsnappy-dev provides the generated header snappy-stubs-public.h.
#include <snappy-sinksource.cc>
#include <snappy-stubs-internal.cc>
#include <snappy.cc>
#include "../untuned/driver.h"

enum { BLOCK_COUNT = 64, BLOCK_SIZE = 32 << 10 };

// Returns at least BLOCK_SIZE bytes of log records, one per line.
static std::string generate_block()
{
  static const char *const levels[] = { "info", "info", "info", "debug", "warning", "error" };
  static uint64_t timestamp = 1700000000000;
  std::string block;
  while (block.size() < BLOCK_SIZE) {
    timestamp += get_random() % 500;
    block += "{\"time\":" + std::to_string(timestamp);
    block.append(",\"level\":\"").append(levels[get_random() % std::size(levels)]);
    block += "\",\"user\":" + std::to_string(get_random() % 20000);
    block.append(",\"path\":\"/api/").append(get_random_word()).append("\",\"message\":\"");
    for (int word_count = 3 + get_random() % 14; word_count > 0; word_count--)
      block.append(get_random_word()).append(word_count > 1 ? " " : "\"}\n");
  }
  return block;
}

int main(int argc, char **argv)
{
  int round_trip_count = argc > 1 ? atoi(argv[1]) : 7000;
  std::string blocks[BLOCK_COUNT], compressed, decompressed;
  for (std::string &block : blocks)
    block = generate_block();
  uint64_t checksum = 0;
  for (int i = 0; i < round_trip_count; i++) {
    const std::string &block = blocks[i % BLOCK_COUNT];
    checksum = hash_integer(checksum, snappy::Compress(block.data(), block.size(), &compressed));
    if (!snappy::Uncompress(compressed.data(), compressed.size(), &decompressed) || decompressed != block)
      return 1;
  }
  print_checksum(hash_bytes(checksum, compressed.data(), compressed.size()));
  return 0;
}
