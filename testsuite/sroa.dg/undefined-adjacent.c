/* An undefined member does not change the defined members in its word, and
   gets no warning.  */
/* { dg-do run } */
/* { dg-options "-Wall" } */

#include "check.h"

struct maybe
{
  unsigned value;
  unsigned char present;
};

static inline struct maybe
make (int c, unsigned v)
{
  struct maybe m;
  if (c)
    {
      m.value = 5;
      m.present = 1;
    }
  else
    m.present = 0;
  return m;
}

OPAQUE int
f (int c)
{
  struct maybe m = make (c, 5);
  uint64_t word = 0;
  memcpy (&word, &m, 5);
  uint64_t twice = c > 5 ? word | 0 : word;
  unsigned char bytes[8];
  memcpy (bytes, &twice, 8);
  return bytes[4];
}

OPAQUE void
store (struct maybe *p, int c)
{
  *p = make (c, 5);
}

int
main (void)
{
  struct maybe m;
  store (&m, 0);
  CHECK (!m.present && f (0) == 0 && f (1) == 1);
}
