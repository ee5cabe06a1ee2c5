/* An inlined operator delete reads the bytes that operator new has stored
   before and after the block.  */
/* { dg-do run } */
/* { dg-options "-O2 -Wno-stringop-overflow" } */

#include "support/count.h"

constexpr char LIVE = 1, RELEASED = 2;
alignas (16) static char arena[4096];
static size_t used_size;

OPAQUE void *
operator new (size_t size)
{
  char *block = arena + used_size + 16;
  used_size += (size + 47) & -16;
  block[-1] = block[size] = LIVE;
  return block;
}

void
operator delete (void *pointer, size_t size) noexcept
{
  char *block = static_cast<char *> (pointer);
  char header = block[-1], trailer = block[size];
  block[-1] = block[size] = RELEASED;
  if (header != LIVE)
    abort ();
  if (trailer != LIVE)
    exit (1);
}

struct text
{
  char characters[16];
};

/* The block of malloc moves, and then the known branches are folded.  */
OPAQUE static int
count_digits (int limit)
{
  int count = 0;
  for (int number = 0; number < limit; number++)
    {
      text *first = new text{ { char ('0' + number), char (number / 10) } };
      char *second = static_cast<char *> (malloc (16));
      count
          += strlen (first->characters) + snprintf (second, 16, "%x", number);
      free (second);
      delete first;
    }
  return count;
}

int
main ()
{
  CHECK (count_digits (3) == 6);
}
