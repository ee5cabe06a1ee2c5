/* Inlining makes a callback direct, and updates GCC's call summaries.  */
/* { dg-do run } */

#include "large-helper.h"

static unsigned sum;

OPAQUE void
add (unsigned x)
{
  sum += x;
}

OPAQUE void
subtract (unsigned x)
{
  sum -= x;
}

static void
step (struct state *s, unsigned x, void (*callback) (unsigned))
{
  STIR (*s, x);
  callback (s->a);
}

#define ADDING(s, x) step (s, x, add)
#define SUBTRACTING(s, x) step (s, x, subtract)
OPAQUE CALLER (up, ADDING, );
OPAQUE CALLER (down, SUBTRACTING, );

int
main (void)
{
  unsigned result = up (9);
  CHECK (sum != 0 && down (9) == result && sum == 0);
}

/* { dg-final { scan-ipa-dump "inlined 'step' to free" "sroainline-details" } } */
