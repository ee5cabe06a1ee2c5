/* Run-time indices become shifts, selects or, for a counter, branches.  */
/* { dg-do run } */
/* { dg-options "-O2" } */
/* Six bytes do not fit a 32-bit word.  */
/* { dg-additional-options "-w" { target { ! lp64 } } } */

#include "check.h"

OPAQUE uint64_t
lanes (const uint8_t *p, int n)
{
  uint8_t a[6] IN_REGISTERS = { 0 };
  uint64_t sum = 0;
  for (int i = 0; i < n; i++)
    {
      a[p[i] % 6] = p[i];
      uint32_t word;
      memcpy (&word, a + 1, 4);
      sum += __builtin_popcount (word);
    }
  return sum;
}

OPAQUE long
pick (long x, long y, unsigned i)
{
  long a[3] IN_REGISTERS = { x + 1, y * 2, x - y };
  return a[i];
}

OPAQUE int
narrow (int x, unsigned i)
{
  signed char a[4] IN_REGISTERS = { x, -x, 3, x * 2 };
  return a[i];
}

OPAQUE long
put (long x, unsigned i)
{
  long a[3] IN_REGISTERS = { x, x + 1, x + 2 };
  a[i] = 0;
  return a[0] * 100 + a[1] * 10 + a[2];
}

OPAQUE long
ring (long x, int n)
{
  unsigned at = 0;
  for (int i = 0; i < n; i++)
    {
      long a[3] IN_REGISTERS = { x + 1, x * 2, x - 7 };
      x = a[at];
      at = at == 2 ? 0 : at + 1;
    }
  return x;
}

int
main (void)
{
  const uint8_t p[] = { 1, 255, 6, 5, 16 };
  CHECK (lanes (p, 5) == 1 + 9 + 9 + 9 + 10);
  CHECK (pick (5, 3, 0) == 6 && pick (5, 4, 1) == 8 && pick (5, 3, 2) == 2);
  CHECK (narrow (5, 1) == -5 && narrow (5, 3) == 10 && put (1, 1) == 103
         && put (1, 2) == 120 && ring (1, 4) == -2);
}

/* { dg-final { scan-tree-dump-times {Transformation \d+: index} 5 "sroa-details" { target lp64 } } } */
