/* A lexer that copies its position, which it updates by member, to each token.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct position
{
  uint32_t line, column;
};

struct token
{
  int kind;
  struct position position;
};

struct lexer
{
  const char *text;
  struct position position;
};

[[gnu::noipa]] static void
read_tokens (struct lexer *lexer, struct token *tokens, int count)
{
  for (int i = 0; i < count; i++)
    {
      tokens[i].kind = lexer->text[i] >> 5;
      tokens[i].position = lexer->position;
      if (lexer->text[i] == '\n')
        {
          lexer->position.line++;
          lexer->position.column = 1;
        }
      else
        lexer->position.column++;
    }
}

int
main (int argc, char **argv)
{
  enum
  {
    LENGTH = 2048
  };
  static char text[LENGTH];
  static struct token tokens[LENGTH];
  for (int i = 0; i < LENGTH; i++)
    text[i] = (char)(i % 61 ? 'A' + i % 50 : '\n');
  struct lexer lexer = { text, { 1, 1 } };
  uint64_t checksum = 0;
  for (long i = argc > 1 ? atol (argv[1]) : 15000; i > 0; i--)
    {
      read_tokens (&lexer, tokens, LENGTH);
      checksum = checksum * 31 + tokens[i % LENGTH].position.line;
    }
  printf ("%016llx\n", (unsigned long long)checksum);
}
