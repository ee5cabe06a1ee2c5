// Parses a generated feed with namespaces, entities and UTF-8 text with Expat, in blocks of 16 KiB.
// packages: libexpat1-dev src:expat
// flags: -Isrc/expat/expat/lib
#include <xmlparse.c>
#include <xmlrole.c>
#include <xmltok.c>
#include "driver.h"

// Writes at least size bytes to text, which must have room for 4096 more.  Returns the length.
static size_t generate_feed(char *text, size_t size)
{
  static const char *const separators[] = {" &amp; ", " &site; ", " &#8212; ", " \xc3\xa9", "\n      "};
  char *end = text + sprintf(text, "<?xml version='1.0'?>\n<!DOCTYPE feed [<!ENTITY site 'the site'>]>\n"
                                   "<feed xmlns='urn:feed' xmlns:meta='urn:meta'>\n");
  while (end < text + size) {
    end += sprintf(end, "  <entry id=\"%u\"", get_random() % 1000000);
    end += sprintf(end, " meta:author=\"%s\">\n", get_random_word());
    for (int count = get_random() % 5; count > 0; count--)
      end += sprintf(end, "    <meta:category term=\"%s\" weight='%d'/>\n", get_random_word(), count);
    end += sprintf(end, "    <title>%s</title>\n    <summary>", get_random_word());
    for (int count = 3 + get_random() % 40; count > 0; count--) {
      unsigned index = get_random() % 40;
      end += sprintf(end, "%s%s", get_random_word(), index < 5 ? separators[index] : " ");
    }
    end += sprintf(end, "</summary>%s\n  </entry>\n", get_random() % 8 ? "" : "<!-- edited --><![CDATA[a < b]]>");
  }
  return end + sprintf(end, "</feed>\n") - text;
}

static void handle_start_tag(void *data, const char *name, const char **attributes)
{
  uint64_t *checksum = data;
  *checksum = hash_integer(*checksum, strlen(name));
  for (; *attributes; attributes += 2)
    *checksum = hash_bytes(*checksum, attributes[1], strlen(attributes[1]));
}

static void handle_text(void *data, const char *text, int length)
{
  uint64_t *checksum = data;
  *checksum = hash_integer(*checksum, length + (unsigned char)text[0]);
}

int main(int argc, char **argv)
{
  enum { TEXT_SIZE = 1 << 20, BLOCK_SIZE = 1 << 14 };
  static char text[TEXT_SIZE + 4096];
  int iteration_count = argc > 1 ? atoi(argv[1]) : 20;
  uint64_t checksum = 0;
  int size = generate_feed(text, TEXT_SIZE);
  for (int iteration = 0; iteration < iteration_count; iteration++) {
    XML_Parser parser = XML_ParserCreateNS(NULL, '|');
    XML_SetHashSalt(parser, 1);
    XML_SetUserData(parser, &checksum);
    XML_SetStartElementHandler(parser, handle_start_tag);
    XML_SetCharacterDataHandler(parser, handle_text);
    for (int offset = 0; offset < size; offset += BLOCK_SIZE) {
      bool is_final = size - offset <= BLOCK_SIZE;
      if (XML_Parse(parser, text + offset, is_final ? size - offset : BLOCK_SIZE, is_final) != XML_STATUS_OK)
        return 1;
    }
    XML_ParserFree(parser);
  }
  print_checksum(checksum);
  return 0;
}
