/* Replacements are live across the edges of a computed goto.  */
/* { dg-do run } */

#include "check.h"

OPAQUE unsigned
run (const unsigned char *code)
{
  static void *const ops[] = { &&done, &&low, &&high };
  union
  {
    uint16_t all;
    uint8_t part[2];
  } r IN_REGISTERS;
  goto *ops[*code++];
low:
  r.all = 0x101;
  goto *ops[*code++];
high:
  r.part[0] += 2;
  r.part[1] += 2;
  goto *ops[*code++];
done:
  return r.all;
}

int
main (void)
{
  CHECK (run ((const unsigned char *)"\1\2\2") == 0x505);
}
