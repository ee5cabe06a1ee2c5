/* The last block of a run is the only predecessor of a promoted loop.  */
/* { dg-do run } */

#include <stdlib.h>
#include <string.h>

struct writer { char *cursor; unsigned checksum; };

__attribute__ ((noipa)) void
write_record (struct writer *writer, const char *text, int tag)
{
  *writer->cursor++ = 'a';
  *writer->cursor++ = tag;
  *writer->cursor++ = 'c';
  *writer->cursor++ = 'd';
  *writer->cursor++ = 'e';
  *writer->cursor++ = 'f';
  *writer->cursor++ = 'g';
  *writer->cursor++ = 'h';
  char byte;
  do
    {
      byte = *text++;
      *writer->cursor++ = byte;
      writer->checksum += byte;
    }
  while (byte);
}

int
main (void)
{
  char buffer[32];
  struct writer writer = { buffer, 0 };
  write_record (&writer, "0123456789", 'b');
  if (strcmp (buffer, "abcdefgh0123456789") || writer.cursor != buffer + 19
      || writer.checksum != 525)
    abort ();
}
