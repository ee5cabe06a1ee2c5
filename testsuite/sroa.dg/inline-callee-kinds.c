/* A short leaf with many callers is inlined in nested loops, and only there. A
   long callee that makes other calls is not.  */
/* { dg-do compile } */
/* { dg-final { scan-ipa-dump-times "inlined 'read_varint' to free" 1 "sroainline-details" } } */
/* { dg-final { scan-ipa-dump-not "inlined 'hash_items' to free" "sroainline-details" } } */

struct reader
{
  const unsigned char *cursor;
  unsigned checksum;
};

#define READ_BYTE(shift)                                                      \
  byte = *reader->cursor++;                                                   \
  reader->checksum = reader->checksum * 31 + byte;                            \
  value |= (byte & 127) << (shift);                                           \
  if (byte < 128)                                                             \
  return value

static unsigned
read_varint (struct reader *reader)
{
  unsigned byte, value = 0;
  READ_BYTE (0);
  READ_BYTE (7);
  READ_BYTE (14);
  READ_BYTE (21);
  READ_BYTE (28);
  return 0;
}

#define READ_FOUR                                                             \
  sum += read_varint (reader);                                                \
  sum ^= read_varint (reader);                                                \
  sum -= read_varint (reader);                                                \
  sum *= read_varint (reader)

unsigned
read_header (struct reader *reader)
{
  unsigned sum = 0;
  READ_FOUR;
  READ_FOUR;
  READ_FOUR;
  READ_FOUR;
  return sum;
}

unsigned
sum_matrix (const unsigned char *data, int row_count, int column_count)
{
  struct reader reader = { data, 0 };
  unsigned sum = 0;
  for (int row = 0; row < row_count; row++)
    for (int column = 0; column < column_count; column++)
      sum += read_varint (&reader) * row;
  return sum + reader.checksum;
}

[[gnu::const]] unsigned hash_item (unsigned item, unsigned checksum);

static void
hash_items (struct reader *reader)
{
  for (int i = 0; i < 100; i++)
    {
      reader->checksum += hash_item (*reader->cursor++, reader->checksum);
      reader->checksum = reader->checksum * 31 + *reader->cursor++;
      reader->checksum ^= hash_item (*reader->cursor++, reader->checksum >> 3);
      reader->checksum = reader->checksum * 33 + *reader->cursor++;
    }
}

unsigned
hash_groups (const unsigned char *data, int count)
{
  struct reader reader = { data, 0 };
  for (int i = 0; i < count; i++)
    {
      hash_items (&reader);
      reader.cursor += i;
      hash_items (&reader);
    }
  return reader.checksum;
}
