// Parses generated pipelined HTTP/1.1 requests in TCP-sized segments with http-parser.
// packages: src:http-parser
// flags: -DNDEBUG -Isrc/http-parser
#include <http_parser.c>
#include "driver.h"

enum { REQUEST_COUNT = 2000, REQUEST_CAPACITY = 2048, SEGMENT_SIZE = 1460 };
static char input[REQUEST_COUNT * REQUEST_CAPACITY];
static uint64_t checksum;

static int hash_token(http_parser *, const char *data, size_t size)
{
  checksum = hash_integer(checksum, size ? size << 8 | (unsigned char)data[0] : 0);
  return 0;
}

static int finish_request(http_parser *parser)
{
  checksum = hash_integer(checksum, 2 * parser->method + http_should_keep_alive(parser));
  ++*(int *)parser->data;
  return 0;
}

// Writes a GET or POST request of less than REQUEST_CAPACITY bytes to text and returns its end.
static char *generate_request(char *text)
{
  bool has_body = get_random() % 4 == 0;
  text += sprintf(text, "%s /api", has_body ? "POST" : "GET");
  for (int segment_count = 1 + get_random() % 4; segment_count > 0; segment_count--)
    text += sprintf(text, "/%s", get_random_word());
  text += sprintf(text, "?id=%u HTTP/1.1\r\nHost: www.example.com\r\n", get_random());
  text += sprintf(text, "User-Agent: Mozilla/5.0 (X11; Linux x86_64) Firefox/%u.0\r\n", 100 + get_random() % 40);
  text += sprintf(text, "Accept: text/html,application/json;q=0.9,*/*;q=0.8\r\n"
                        "Accept-Encoding: gzip, deflate, br\r\nConnection: keep-alive\r\n");
  for (int header_count = get_random() % 6; header_count > 0; header_count--) {
    text += sprintf(text, "X-%s: ", get_random_word());
    text += sprintf(text, "%08x\r\n", get_random());
  }
  if (!has_body)
    return text + sprintf(text, "\r\n");
  const char *word = get_random_word();
  if (get_random() % 2)
    return text + sprintf(text, "Content-Length: %zu\r\n\r\nquery=%s", 6 + strlen(word), word);
  text += sprintf(text, "Transfer-Encoding: chunked\r\n\r\n");
  for (int chunk_count = 1 + get_random() % 8; chunk_count > 0; chunk_count--, word = get_random_word())
    text += sprintf(text, "%zx\r\n{\"name\":\"%s\"}\r\n", 11 + strlen(word), word);
  return text + sprintf(text, "0\r\n\r\n");
}

int main(int argc, char **argv)
{
  const http_parser_settings settings = {.on_url = hash_token, .on_header_field = hash_token,
    .on_header_value = hash_token, .on_body = hash_token, .on_message_complete = finish_request};
  char *end = input;
  for (int i = 0; i < REQUEST_COUNT; i++)
    end = generate_request(end);
  for (int connection_count = argc > 1 ? atoi(argv[1]) : 150; connection_count > 0; connection_count--) {
    int request_count = 0;
    http_parser parser = {.data = &request_count};
    http_parser_init(&parser, HTTP_REQUEST);
    for (char *segment = input; segment < end && HTTP_PARSER_ERRNO(&parser) == HPE_OK;)
      segment += http_parser_execute(&parser, &settings, segment, MIN(SEGMENT_SIZE, end - segment));
    if (HTTP_PARSER_ERRNO(&parser) != HPE_OK || request_count != REQUEST_COUNT)
      return 1;
  }
  print_checksum(checksum);
  return 0;
}
