/* A writer whose callee zeroizes a local is not inlined, as the stores would
   become dead.  */
/* { dg-do compile } */
/* { dg-additional-options "-fdump-tree-optimized" } */
/* { dg-final { scan-ipa-dump-not "to keep its cursor" "writerinline-details" } } */
/* { dg-final { scan-tree-dump-times "  put_key_byte \\(" 2 "optimized" } } */

#include <string.h>

struct writer
{
  char *cursor;
  unsigned checksum, column;
};

struct key
{
  unsigned char bytes[64];
};

static void
zeroize_key (struct key *key, struct writer *w)
{
  w->checksum = w->checksum * 3 + key->bytes[1] * key->bytes[2];
  w->checksum ^= key->bytes[3] * key->bytes[4] + key->bytes[5];
  memset (key, 0, sizeof *key);
}

void
put_key_byte (struct writer *w, struct key *key, unsigned index)
{
  unsigned char byte = key->bytes[index % sizeof *key];
  *w->cursor++ = byte;
  w->checksum = w->checksum * 33 + byte;
  if (++w->column == 8)
    {
      *w->cursor++ = '/';
      w->column = 0;
    }
  zeroize_key (key, w);
}

void
put_key_bytes (struct writer *w, const struct key *keys, int count)
{
  for (int i = 0; i < count; i++)
    {
      struct key first = keys[2 * i], second = keys[2 * i + 1];
      put_key_byte (w, &first, i);
      put_key_byte (w, &second, i + 1);
    }
}
