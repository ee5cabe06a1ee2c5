// Compresses generated log text and binary records with LZ4 and LZ4 HC, and decompresses them.
// packages: src:lz4
// flags: -Isrc/lz4/lib
#include <lz4.c>
#include <lz4hc.c>
#include "driver.h"

enum { DATA_SIZE = 1 << 20 };
static char plain[DATA_SIZE + 256], packed[2 * DATA_SIZE], restored[DATA_SIZE];

// Fills three quarters of plain with log lines, and the rest with records of four integers.
static void generate_data(void)
{
  unsigned timestamp = 1000000;
  size_t offset = 0;
  while (offset < DATA_SIZE / 4 * 3) {
    timestamp += get_random() % 50;
    offset += sprintf(plain + offset, "\n%u", timestamp);
    for (int count = 4 + get_random() % 10; count > 0; count--)
      offset += sprintf(plain + offset, " %s", get_random_word());
  }
  for (; offset < DATA_SIZE; offset += 16) {
    uint32_t value = get_random(), record[] = {timestamp + offset, value % 7, value >> 22, 0};
    memcpy(plain + offset, record, sizeof record);
  }
}

int main(int argc, char **argv)
{
  // Level 0 is the fast compressor.
  static const int levels[] = {0, 4, 0, 9, 0, 10};
  int iteration_count = argc > 1 ? atoi(argv[1]) : 6;
  uint64_t checksum = 0;
  generate_data();
  for (int iteration = 0; iteration < iteration_count; iteration++) {
    int level = levels[iteration % 6], plain_size = DATA_SIZE - iteration % 1000;
    int packed_size = level ? LZ4_compress_HC(plain, packed, plain_size, sizeof packed, level)
                            : LZ4_compress_default(plain, packed, plain_size, sizeof packed);
    for (int k = 0; k < 4; k++)
      if (LZ4_decompress_safe(packed, restored, packed_size, sizeof restored) != plain_size
          || memcmp(plain, restored, plain_size))
        return 1;
    checksum = hash_bytes(checksum, packed, packed_size);
  }
  print_checksum(checksum);
  return 0;
}
