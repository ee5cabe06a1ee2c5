/* GCC makes a conditional store to a local unconditional: it loads the old
   value, and stores that back.  Where a bool shares its byte with another
   member, the byte must survive.  */
/* { dg-do run } */

#include <stdint.h>
#include <stdlib.h>

union value
{
  uint64_t words[3];
  struct
  {
    bool is_first, is_second;
  };
};

/* The index keeps the union in memory until GCC has done that.  */

[[gnu::noipa]] static uint64_t
set_flag (uint64_t word, unsigned index, int condition)
{
  index %= 3;
  union value value = {};
  value.words[index] = word;
  value.is_first = word & 1;
  if (condition > 5)
    value.is_second = true;
  return value.words[0] + value.words[index / 2];
}

int
main (void)
{
  /* The first byte is a valid bool in either byte order.  */
  uint64_t word = 0x0172737475767601;
  if (set_flag (word, 0, 1) != 2 * word)
    abort ();
}
