/* Once memcmp no longer has the address of ROWS, GCC makes a tail call, which
   must not overwrite the element that it passes.  */
/* { dg-do run } */

#include <stdlib.h>
#include <string.h>
struct header
{
  long id, flags, length;
};
struct row
{
  long v[4];
};
struct rows
{
  struct row r[2];
  char name[12];
};
struct header default_header;
long total;
[[gnu::noipa]] void
check_row (struct header header, struct row row)
{
  for (int i = 0; i < 4; i++)
    if (row.v[i] != i + 1)
      abort ();
}
[[gnu::noipa]] void
forward_row (struct rows rows, int index)
{
  total += rows.name[0] && memcmp (rows.name, "hello world", 12) == 0;
  check_row (default_header, rows.r[index]);
}
int
main (void)
{
  forward_row ((struct rows){ { { { 1, 2, 3, 4 } } } }, 0);
}
