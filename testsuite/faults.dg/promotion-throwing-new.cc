// DSE must not delete the write-back before an operator new that throws.
// { dg-do run { target lp64 } }
// { dg-options "-O2" }

#include <cstdlib>
#include <new>
struct Writer { char *cursor, *end; unsigned count; std::size_t chunk_size; };
[[gnu::noipa]] void write_padding (Writer *writer, int row_count)
{
  for (int i = 0; i < row_count; i++)
    {
      writer->count++;
      *writer->cursor++ = ' ';
      *writer->cursor++ = i;
      if (writer->cursor == writer->end)
        {
          writer->cursor = new char[writer->chunk_size];
          writer->end = writer->cursor + writer->chunk_size;
          writer->count = 0;
        }
    }
}
char chunk[64];
int main ()
{
  Writer writer = { chunk, chunk + 64, 0, std::size_t (1) << 60 };
  try { write_padding (&writer, 100); } catch (const std::bad_alloc &) {}
  if (writer.cursor != chunk + 64 || writer.count != 32)
    abort ();
}
