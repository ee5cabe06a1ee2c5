/* Hot calls that GCC does not inline are inlined, and the locals that they
   access are promoted.  */
/* { dg-do run } */

#include "large-helper.h"

OPAQUE HELPER (opaque);
OPAQUE CALLER (expected, opaque, );

static HELPER (by_address);
OPAQUE CALLER (with_address, by_address, );

static struct state
by_value (struct state s, unsigned x)
{
  STIR (s, x);
  return s;
}

#define ASSIGN(s, x) (*(s) = by_value (*(s), x))
OPAQUE CALLER (with_value, ASSIGN, );

int
main (void)
{
  for (unsigned n = 0; n < 20; n++)
    CHECK (with_address (n) == expected (n) && with_value (n) == expected (n));
}

/* { dg-final { scan-ipa-dump-times "inlined 'by_address' to free" 2 "sroainline-details" } } */
/* { dg-final { scan-ipa-dump-times "inlined 'by_value.*?' to free" 2 "sroainline-details" } } */
/* { dg-final { scan-tree-dump-times "struct state s;" 1 "optimized" } } */
