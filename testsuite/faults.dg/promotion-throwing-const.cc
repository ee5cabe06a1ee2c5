// DSE must not delete the write-back before a const function that throws.
// { dg-do run }
// { dg-options "-O2" }

#include <cstdlib>
#include <csignal>
struct Writer { char *cursor, *end; unsigned count; };
char chunk[64];
[[gnu::noipa, gnu::const]] int get_offset (int key) { if (!key) throw key; return key; }
[[gnu::noipa]] void write_padding (Writer *writer, int row_count, int key)
{
  for (int i = 0; i < row_count; i++)
    {
      writer->count++;
      *writer->cursor++ = ' ';
      *writer->cursor++ = i;
      if (writer->cursor == writer->end)
        {
          writer->cursor = chunk + get_offset (key);
          writer->count = 0;
        }
    }
}
int main ()
{
  Writer writer = { chunk, chunk + 64, 0 };
  
  try { write_padding (&writer, 100, 0); } catch (int) {}
  if (writer.cursor != chunk + 64 || writer.count != 32)
    abort ();
}
