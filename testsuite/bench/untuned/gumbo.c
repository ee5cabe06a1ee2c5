// Parses generated HTML pages with Gumbo and traverses their document trees.
// packages: src:gumbo-parser
// flags: -DNDEBUG -Isrc/gumbo-parser/src
#include <attribute.c>
#include <char_ref.c>
#include <error.c>
#include <parser.c>
#include <string_buffer.c>
#include <string_piece.c>
#include <tag.c>
#include <tokenizer.c>
#include <utf8.c>
#include <util.c>
#include <vector.c>
#include "driver.h"

enum { PAGE_COUNT = 8, SECTION_COUNT = 60 };

// Writes word_count words to stream, some with inline markup or character references.
static void write_text(FILE *stream, int word_count)
{
  static const char *const formats[] = {
    "<a href=\"/wiki/%s.html\" rel=nofollow>link</a> ", "<em>%s</em> ", "<span class='note'>%s</span> ",
    "%s &amp; ", "&ldquo;%s&#8221; ", "%s\u00e9 ", "%s.<br>\n" };
  while (word_count--) {
    unsigned index = get_random() % 48;
    fprintf(stream, index < sizeof formats / sizeof *formats ? formats[index] : "%s ", get_random_word());
  }
}

// Writes a heading and a sequence of paragraphs, list items or table rows to stream.
static void write_section(FILE *stream)
{
  static const struct { const char *start, *item, *end; int word_count; } layouts[] = {
    { "<article>", "\n<p>", "</article>", 60 }, { "<ul>", "\n  <li>", "</ul>", 10 },
    { "<table>", "\n  <tr><th scope=row>Name</th><td>", "</table>", 4 } };
  fprintf(stream, "<div class=\"section\" id=\"%s\"><h2>", get_random_word());
  write_text(stream, 3);
  unsigned index = get_random() % 3;
  fprintf(stream, "</h2>\n%s", layouts[index].start);
  for (int item_count = 2 + get_random() % 8; item_count > 0; item_count--) {
    fputs(layouts[index].item, stream);
    write_text(stream, 1 + get_random() % layouts[index].word_count);
  }
  fprintf(stream, "%s</div><!-- section -->\n", layouts[index].end);
}

static uint64_t hash_node(uint64_t checksum, const GumboNode *node)
{
  if (node->type != GUMBO_NODE_ELEMENT)
    return hash_bytes(checksum, node->v.text.text, strlen(node->v.text.text));
  const GumboElement *element = &node->v.element;
  const GumboAttribute *link = gumbo_get_attribute(&element->attributes, "href");
  checksum = hash_integer(checksum, element->tag);
  if (link)
    checksum = hash_bytes(checksum, link->value, strlen(link->value));
  for (unsigned i = 0; i < element->children.length; i++)
    checksum = hash_node(checksum, element->children.data[i]);
  return checksum;
}

int main(int argc, char **argv)
{
  int parse_count = argc > 1 ? atoi(argv[1]) : 360;
  uint64_t checksum = 0;
  char *pages[PAGE_COUNT];
  size_t sizes[PAGE_COUNT];
  for (int i = 0; i < PAGE_COUNT; i++) {
    FILE *stream = open_memstream(&pages[i], &sizes[i]);
    if (!stream)
      return 1;
    fputs("<!DOCTYPE html>\n<html lang=en><head><meta charset=utf-8><title>Index</title></head><body>\n", stream);
    for (int section = 0; section < SECTION_COUNT; section++)
      write_section(stream);
    fputs("</body></html>\n", stream);
    if (fclose(stream))
      return 1;
  }
  for (int i = 0; i < parse_count; i++) {
    GumboOutput *output = gumbo_parse_with_options(&kGumboDefaultOptions, pages[i % PAGE_COUNT], sizes[i % PAGE_COUNT]);
    if (output->errors.length)
      return 1;
    checksum = hash_node(checksum, output->root);
    gumbo_destroy_output(&kGumboDefaultOptions, output);
  }
  for (int i = 0; i < PAGE_COUNT; i++)
    free(pages[i]);
  print_checksum(checksum);
  return 0;
}
