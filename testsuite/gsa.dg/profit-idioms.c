/* Swaps become selects before jump threading, and idioms that GCC handles
   better stay as they are.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */

struct pair
{
  unsigned key, value;
};

static inline void
order (struct pair *a, struct pair *b)
{
  if (b->key < a->key)
    {
      struct pair first = *a;
      *a = *b, *b = first;
    }
}

unsigned
find_median (const struct pair *input)
{
  struct pair a = input[0], b = input[1], c = input[2];
  order (&a, &b), order (&b, &c), order (&a, &b);
  return a.value + 3 * b.value + 5 * c.value;
}

unsigned short
update_crc (const unsigned char *bytes, int count)
{
  unsigned short crc = 0;
  while (count--)
    {
      crc ^= *bytes++ << 8;
      for (int bit = 0; bit < 8; bit++)
        if (crc & 0x8000)
          crc = crc << 1 ^ 0x1021;
        else
          crc <<= 1;
    }
  return crc;
}

int
find_minimum_index (const unsigned *values, int count)
{
  int index = 0;
  for (int i = 1; i < count; i++)
    if (values[i] < values[index])
      index = i;
  return index;
}

void
update_row (int *row, const char *text, char letter, int count, int diagonal)
{
  for (int i = 1; i <= count; i++)
    {
      int best = diagonal;
      diagonal = row[i];
      if (text[i] != letter)
        best = row[i - 1] * best + diagonal;
      row[i] = best;
    }
}

/* { dg-final { scan-tree-dump-times {it is a compare-and-swap} 3 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {kept: GCC may recognize the loop as a CRC} 1 "gsalower-details" } } */
/* { dg-final { scan-tree-dump {\.CRC } "crc" } } */
/* { dg-final { scan-tree-dump-times {Transformation \d+: keep-branch} 1 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {kept: an arm may load what an earlier iteration} 1 "gsalower-details" } } */
