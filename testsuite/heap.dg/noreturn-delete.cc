/* A replaced operator delete may have no edge on which it returns.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include "support/count.h"

NOINLINE void
operator delete (void *, size_t) noexcept
{
  exit (0);
}

struct text
{
  char characters[16];
};

OPAQUE static void
format_number (int number)
{
  text *buffer = new text;
  if (snprintf (buffer->characters, 16, "%d", number) == 1)
    delete buffer;
}

int
main ()
{
  format_number (1);
  abort ();
}
