/* A member that bounds a loop and scales its index.  */
/* { dg-do run } */
/* { dg-final { scan-tree-dump-times "'width' in registers during the loop; overlap tests: 1 before it, 0 in it" 2 "sroaloops-details" { target lp64 } } } */

#include <stdint.h>

struct state
{
  uint8_t width;
};

#include "support/compare.h"

KERNEL (fill_rows, {
  for (int y = 0; y < 2; y++)
    for (int x = 0; x < s->width; x++)
      buffer[y * s->width + x] = n + 20;
})

static void
set_width (state *s, uint8_t *, long n)
{
  s->width = 2 * n;
}

int
main (void)
{
  initialize_state = set_width;
  COMPARE (fill_rows);
}
