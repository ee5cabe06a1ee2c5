/* A tail call must not overwrite the parameter that its argument comes from.
 */
/* { dg-do run } */

#include <stdlib.h>
struct header
{
  long id, flags, length;
};
struct row
{
  long v[8];
};
struct rows
{
  struct row r[2];
};
struct header default_header;
long call_count;
[[gnu::noipa]] void
check_row (struct header header, struct row row)
{
  for (int i = 0; i < 8; i++)
    if (row.v[i] != i + 1)
      abort ();
}
[[gnu::noipa]] void
forward_row (struct rows rows, int index)
{
  struct row copy = rows.r[index];
  call_count++;
  check_row (default_header, copy);
}
int
main (void)
{
  forward_row ((struct rows){ { { { 1, 2, 3, 4, 5, 6, 7, 8 } } } }, 0);
}
