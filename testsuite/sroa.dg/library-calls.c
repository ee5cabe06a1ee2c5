/* memcpy, memmove, memset and memcmp of constant length become register
   operations.  */
/* { dg-do run } */

#include "check.h"

struct key
{
  uint32_t a;
  uint16_t b;
  uint8_t c[6];
};

OPAQUE int
order (uint32_t a, const void *other)
{
  struct key k IN_REGISTERS;
  memset (&k, 0x41, sizeof k);
  k.a = a;
  int r = memcmp (&k, other, 11);
  return (r > 0) - (r < 0);
}

OPAQUE int
same (uint32_t a, const void *other)
{
  struct key k IN_REGISTERS = { a, 0x4141, "AAAAAA" };
  return memcmp (&k, other, 11) == 0;
}

OPAQUE void
slide (char *p, int byte)
{
  char b[12] IN_REGISTERS;
  memcpy (b, p, 12);
  memmove (b + 1, b, 9);
  memset (b + 5, byte, 3);
  b[0]++;
  memcpy (p, b, 12);
}

int
main (void)
{
  char text[] = "AAAAAAAAAAAz";
  CHECK (order (0x41414141, text) == 0 && same (0x41414141, text));
  for (int i = 0; i < 11; i++)
    {
      text[i] = '\x80';
      CHECK (order (0x41414141, text) == -1 && !same (0x41414141, text));
      text[i] = '0';
      CHECK (order (0x41414141, text) == 1);
      text[i] = 'A';
    }
  char letters[] = "abcdefghijkl";
  slide (letters, 0x100 + '-');
  CHECK (strcmp (letters, "babcd---hikl") == 0);
}

/* { dg-final { scan-tree-dump-not {mem(cpy|move|set|cmp)[_a-z]* \(&[bk]} "optimized" } } */
