// Normalizes, case-folds and segments generated multilingual text with utf8proc.
// packages: src:utf8proc
// flags: -DUTF8PROC_STATIC -Isrc/utf8proc
#include <utf8proc.c>
#include "driver.h"

enum { LINE_COUNT = 2000, LINE_SIZE = 1024 };

// Writes a null-terminated line in one script to line: ASCII, accented Latin, Cyrillic,
// Greek, Hangul, or kana and ideographs.  A few words end in a combining mark or a symbol.
static void generate_line(uint8_t *line)
{
  static const int32_t suffixes[] = {0x301, 0x308, 0x2026, 0x2122, 0x1f44d, 0x1f600};
  int script = get_random() % 10;
  for (int word_count = 4 + get_random() % 12; word_count > 0; word_count--) {
    const char *word = get_random_word();
    for (int i = 0; word[i]; i++) {
      int32_t letter = word[i] - 'a', code_point = word[i];
      if (script >= 3 && script <= 5 && get_random() % 10 == 0)
        code_point = 0xe0 + letter % 23;
      else if (script == 6)
        code_point = 0x430 + letter;
      else if (script == 7)
        code_point = 0x3ac + letter;
      else if (script == 8)
        code_point = 0xac00 + letter * 392 + i % 3 * 4;
      else if (script == 9)
        code_point = i < 2 ? 0x4e00 + get_random() % 2000 : 0x304b + letter;
      if (i == 0 && get_random() % 6 == 0)
        code_point = utf8proc_toupper(code_point);
      line += utf8proc_encode_char(code_point, line);
    }
    if (get_random() % 30 == 0)
      line += utf8proc_encode_char(suffixes[get_random() % 6], line);
    *line++ = word_count > 1 ? ' ' : '.';
  }
  *line = 0;
}

// Returns checksum updated with the string text, and frees text.
static uint64_t hash_and_free(uint64_t checksum, uint8_t *text)
{
  if (!text)
    exit(1);
  checksum = hash_bytes(checksum, text, strlen((char *)text));
  free(text);
  return checksum;
}

// Returns checksum updated with the grapheme count, letter count and display width of line.
static uint64_t measure_line(uint64_t checksum, const uint8_t *line)
{
  int32_t previous = 0, code_point, state = 0;
  int grapheme_count = 0, letter_count = 0, width = 0;
  while (*line) {
    utf8proc_ssize_t size = utf8proc_iterate(line, -1, &code_point);
    if (size < 0)
      exit(1);
    utf8proc_category_t category = utf8proc_category(code_point);
    letter_count += category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
    grapheme_count += utf8proc_grapheme_break_stateful(previous, code_point, &state);
    width += utf8proc_charwidth(code_point);
    previous = code_point;
    line += size;
  }
  return hash_integer(hash_integer(hash_integer(checksum, grapheme_count), letter_count), width);
}

int main(int argc, char **argv)
{
  static uint8_t lines[LINE_COUNT][LINE_SIZE];
  int iteration_count = argc > 1 ? atoi(argv[1]) : 20000;
  uint64_t checksum = 0;
  for (int i = 0; i < LINE_COUNT; i++)
    generate_line(lines[i]);
  for (int iteration = 0; iteration < iteration_count; iteration++) {
    const uint8_t *line = lines[iteration % LINE_COUNT];
    uint8_t *decomposed = utf8proc_NFD(line), *search_key;
    if (!decomposed)
      return 1;
    checksum = hash_and_free(checksum, utf8proc_NFC(decomposed));
    checksum = hash_and_free(checksum, decomposed);
    utf8proc_map(line, 0, &search_key, UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE
                                       | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
    checksum = hash_and_free(checksum, search_key);
    checksum = measure_line(checksum, line);
  }
  print_checksum(checksum);
  return 0;
}
