// Aligns generated DNA reads with sequencing errors to a reference sequence with Edlib.
// packages: src:libedlib
// flags: -DNDEBUG -Isrc/libedlib/edlib/include -Isrc/libedlib/edlib/src
#include <edlib.cpp>
#include <string>
#include <string_view>
#include "driver.h"

enum { REFERENCE_LENGTH = 200000, FLANK_LENGTH = 1000, MAXIMUM_READ_LENGTH = 4000 };

static char get_random_base()
{
  return "ACGT"[get_random() % 4];
}

// Returns fragment with substitutions, insertions and deletions at about error_percent percent of its bases.
static std::string generate_read(std::string_view fragment, unsigned error_percent)
{
  std::string read;
  for (char base : fragment) {
    unsigned event = get_random() % 300;
    if (event < 2 * error_percent)
      read += get_random_base();
    if (event < error_percent || event >= 3 * error_percent)
      read += base;
  }
  return read;
}

int main(int argc, char **argv)
{
  int read_count = argc > 1 ? atoi(argv[1]) : 800;
  std::string reference(REFERENCE_LENGTH, 'N');
  for (char &base : reference)
    base = get_random_base();
  uint64_t checksum = 0;
  for (int i = 0; i < read_count; i++) {
    bool is_long_read = i % 4 == 0, is_global = i % 3 == 0;
    int length = is_long_read ? 1000 + get_random() % (MAXIMUM_READ_LENGTH - 1000) : 100 + get_random() % 200;
    int offset = get_random() % (REFERENCE_LENGTH - length - 2 * FLANK_LENGTH);
    std::string_view window = std::string_view(reference).substr(offset, length + 2 * FLANK_LENGTH);
    std::string_view fragment = window.substr(FLANK_LENGTH, length), target = is_global ? fragment : window;
    std::string read = generate_read(fragment, is_long_read ? 10 : 2);
    EdlibAlignConfig config = edlibNewAlignConfig(-1, is_global ? EDLIB_MODE_NW : EDLIB_MODE_HW, EDLIB_TASK_PATH, nullptr, 0);
    EdlibAlignResult result = edlibAlign(read.data(), read.size(), target.data(), target.size(), config);
    if (result.status != EDLIB_STATUS_OK || result.numLocations < 1)
      return 1;
    char *cigar = edlibAlignmentToCigar(result.alignment, result.alignmentLength, EDLIB_CIGAR_EXTENDED);
    if (!cigar)
      return 1;
    checksum = hash_integer(hash_integer(checksum, result.editDistance), result.startLocations[0]);
    checksum = hash_bytes(checksum, cigar, strlen(cigar));
    free(cigar);
    edlibFreeAlignResult(result);
  }
  print_checksum(checksum);
  return 0;
}
