/* Small writers are inlined into a loop, unless it makes another call in every
 * iteration.  */
/* { dg-do run } */
/* { dg-final { scan-ipa-dump-times "inlined '\[^'\]*push_back\[^'\]*' to keep its cursor" 2 "writerinline-details" } } */
/* { dg-final { scan-tree-dump "'column'\[^\n\]* during the loop" "sroaloops-details" { target lp64 } } } */

#include <string>

static void
append_pair (std::string &text, char first, char second)
{
  text.push_back (first);
  text.push_back (second);
}

[[gnu::noipa]] void
append_digits (std::string &text, const unsigned *values, int count)
{
  for (int i = 0; i < count; i++)
    append_pair (text, '0' + values[i] / 10, '0' + values[i] % 10);
}

[[gnu::noipa]] char
get_separator ()
{
  return ',';
}

[[gnu::noipa]] void
append_separators (std::string &text, int count)
{
  for (int i = 0; i < count; i++)
    text.push_back (get_separator ());
}

char *cursor;
unsigned checksum, column;

static void
put_character (char character)
{
  *cursor++ = character;
  checksum = checksum * 33 + character;
  if (++column == 8)
    {
      *cursor++ = '/';
      column = 0;
    }
}

[[gnu::noipa]] void
put_digits (const unsigned *values, int count)
{
  for (int i = 0; i < count; i++)
    {
      put_character ('0' + values[i] / 10);
      put_character ('0' + values[i] % 10);
    }
}

int
main ()
{
  const unsigned values[] = { 10, 21, 32, 43, 54, 65, 76, 87, 98, 9 };
  std::string text;
  append_digits (text, values, 10);
  append_separators (text, 2);
  char buffer[32] = {};
  cursor = buffer;
  put_digits (values, 10);
  return text != "10213243546576879809,,"
         || std::string (buffer) != "10213243/54657687/9809";
}
