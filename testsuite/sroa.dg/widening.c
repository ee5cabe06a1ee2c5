/* Overlapping integers and bit-fields share registers, in either byte order.
 */
/* { dg-do run } */

#include "check.h"

union word
{
  uint32_t all;
  uint16_t half[2];
  uint8_t byte[4];
};
struct __attribute__ ((packed)) fields
{
  uint64_t a : 3;
  int64_t b : 9;
  uint64_t c : 44;
  int32_t d : 13;
  _Bool e : 1;
};
#define OVERLAY(u)                                                            \
  u.all = x;                                                                  \
  for (int i = 0; i < n; i++)                                                 \
    {                                                                         \
      u.byte[1] += 3;                                                         \
      u.half[1] ^= u.half[0];                                                 \
      u.all += u.byte[2];                                                     \
    }                                                                         \
  return u.all
#define FIELDS(f)                                                             \
  f = *p;                                                                     \
  for (int i = 0; i < n; i++)                                                 \
    {                                                                         \
      f.a++;                                                                  \
      f.b = -f.b + f.a;                                                       \
      f.c = f.c * 3 + f.d;                                                    \
      f.e = !f.e;                                                             \
    }                                                                         \
  *p = f

OPAQUE uint32_t
overlay (uint32_t x, int n)
{
  union word u IN_REGISTERS;
  OVERLAY (u);
}

OPAQUE uint32_t
overlay_in_memory (uint32_t x, int n)
{
  static volatile union word u;
  OVERLAY (u);
}

OPAQUE void
fields (struct fields *p, int n)
{
  struct fields f IN_REGISTERS;
  FIELDS (f);
}

OPAQUE void
fields_in_memory (struct fields *p, int n)
{
  static volatile struct fields f;
  FIELDS (f);
}

OPAQUE uint64_t
straddle (const uint64_t *p)
{
  uint64_t words[3] IN_REGISTERS = { p[0], p[1], p[2] }, result;
  memcpy (&result, (char *)words + 13, 8);
  return result;
}

int
main (void)
{
  for (int n = 0; n < 9; n++)
    {
      CHECK (overlay (0x80fe1234, n) == overlay_in_memory (0x80fe1234, n));
      struct fields a = { 6, -100, 0xabcdef01234, -77, 1 }, b = a;
      fields (&a, n);
      fields_in_memory (&b, n);
      CHECK (a.a == b.a && a.b == b.b && a.c == b.c && a.d == b.d
             && a.e == b.e);
    }
  uint64_t words[3] = { 1, 0x1122334455667788, 0x99aabbccddeeff00 }, expected;
  memcpy (&expected, (char *)words + 13, 8);
  CHECK (straddle (words) == expected);
}

/* { dg-final { scan-tree-dump {replacement bits \[0, 3\)} "sroa-details" } } */
