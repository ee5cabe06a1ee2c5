// Converts generated Markdown documents with lists, tables, links and code to HTML with MD4C.
// packages: src:md4c
// flags: -Isrc/md4c/src
#include <md4c.c>
// The parser and the renderer both define these macros.
#undef ISALNUM
#undef ISDIGIT
#undef ISLOWER
#undef ISUPPER
#include <entity.c>
#include <md4c-html.c>
#include "driver.h"

enum { DOCUMENT_COUNT = 32, DOCUMENT_SIZE = 1 << 15 };

struct buffer {
  size_t size;
  char data[8 * DOCUMENT_SIZE];
};

static void append_bytes(const char *data, MD_SIZE size, void *context)
{
  struct buffer *buffer = context;
  if (size > sizeof buffer->data - buffer->size)
    exit(1);
  memcpy(buffer->data + buffer->size, data, size);
  buffer->size += size;
}

static void append_string(struct buffer *buffer, const char *string)
{
  append_bytes(string, strlen(string), buffer);
}

// Appends prefix, word_count words of which a tenth have inline markup, and suffix.
static void generate_words(struct buffer *text, const char *prefix, int word_count, const char *suffix)
{
  static const char *const markup[][2] = {{"*", "*"}, {"**", "**"}, {"`", "`"}, {"`", "()`"},
    {"[", "](https://example.org/guide.html)"}, {"[", "][manual]"}, {"\"", "\""}, {"(", ")"},
    {"~~", "~~"}, {"", " &mdash;"}, {"", "\xc3\xa9"}, {"<kbd>", "</kbd>"}};
  append_string(text, prefix);
  for (int i = 0; i < word_count; i++) {
    size_t index = get_random() % 120;
    bool has_markup = index < sizeof markup / sizeof *markup;
    append_string(text, i == 0 ? "" : get_random() % 8 ? " " : get_random() % 2 ? ", " : ". ");
    append_string(text, has_markup ? markup[index][0] : "");
    append_string(text, get_random_word());
    append_string(text, has_markup ? markup[index][1] : "");
  }
  append_string(text, suffix);
}

static void generate_block(struct buffer *text)
{
  int kind = get_random() % 16, line_count = 2 + get_random() % 5;
  if (kind < 2)
    generate_words(text, kind ? "## " : "### ", line_count, "\n");
  else if (kind < 5)
    for (int i = 0; i < line_count; i++)
      generate_words(text, kind == 2 ? "1. " : i % 3 == 2 ? "  - " : "- ", 3 + get_random() % 9, "\n");
  else if (kind < 7) {
    append_string(text, "```c\n");
    for (int i = 0; i < line_count; i++)
      generate_words(text, "  if (a < b) ", 1 + get_random() % 4, ";\n");
    append_string(text, "```\n");
  } else if (kind == 7) {
    append_string(text, "| Name | Description |\n|---|:--|\n");
    for (int i = 0; i < line_count; i++) {
      generate_words(text, "| ", 1, " | ");
      generate_words(text, "", 2 + get_random() % 6, " |\n");
    }
  } else
    for (int i = 0; i < line_count; i++)
      generate_words(text, kind == 8 ? "> " : "", 9 + get_random() % 5, "\n");
  append_string(text, "\n");
}

int main(int argc, char **argv)
{
  static struct buffer documents[DOCUMENT_COUNT], html;
  int conversion_count = argc > 1 ? atoi(argv[1]) : 1000;
  uint64_t checksum = 0;
  for (struct buffer *text = documents; text < documents + DOCUMENT_COUNT; text++) {
    while (text->size < DOCUMENT_SIZE)
      generate_block(text);
    append_string(text, "[manual]: https://example.org/manual \"The manual\"\n");
  }
  for (int i = 0; i < conversion_count; i++) {
    const struct buffer *text = &documents[i % DOCUMENT_COUNT];
    html.size = 0;
    if (md_html(text->data, text->size, append_bytes, &html, MD_DIALECT_GITHUB, 0))
      return 1;
    // Later conversions repeat the output of the first DOCUMENT_COUNT.
    checksum = i < DOCUMENT_COUNT ? hash_bytes(checksum, html.data, html.size) : hash_integer(checksum, html.size);
  }
  print_checksum(checksum);
  return 0;
}
