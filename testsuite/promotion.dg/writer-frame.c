/* A writer with a large frame is not inlined: each level of its recursive
   caller would need that much stack.  */
/* { dg-do run } */
/* { dg-final { scan-ipa-dump-not "to keep its cursor" "writerinline-details" } } */

struct writer
{
  char *cursor;
  unsigned checksum, column;
};

constexpr unsigned TABLE_SIZE = 1 << 18;
constexpr int RECURSION_DEPTH = 1000;

static void
put_character (struct writer *w, char character)
{
  char table[TABLE_SIZE];
  table[w->checksum % TABLE_SIZE] = character;
  table[w->column] = character + 1;
  *w->cursor++ = table[w->checksum % TABLE_SIZE];
  w->checksum = w->checksum * 33 + character;
  if (++w->column == 8)
    {
      *w->cursor++ = '/';
      w->column = 0;
    }
}

[[gnu::noipa]] void
put_digits (struct writer *w, int count, int depth)
{
  if (depth)
    put_digits (w, count, depth - 1);
  for (int i = 0; i < count; i++)
    {
      put_character (w, '0' + i / 10);
      put_character (w, '0' + i % 10);
    }
}

int
main (void)
{
  static char buffer[3 * RECURSION_DEPTH];
  struct writer w = { buffer };
  put_digits (&w, 1, RECURSION_DEPTH);
  return buffer[8] != '/';
}
