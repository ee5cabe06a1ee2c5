/* Reading a parameter instead of its copy must not take its address, which
   would prevent the tail call.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

#include <stdlib.h>
#include <string.h>
struct row
{
  int v[12];
};
struct rows
{
  struct row r[2];
};
long total;
long visit_rows (struct rows rows, long n);
[[gnu::noipa]] long
forward_rows (struct rows rows, long n)
{
  return visit_rows (rows, n);
}
struct tagged_row
{
  int tag;
  struct row row;
};
[[gnu::noipa]] long
visit_rows (struct rows rows, long n)
{
  if (!n)
    return 1;
  struct tagged_row copy;
  copy.row = rows.r[n & 1];
  total += copy.row.v[n % 12];
  return forward_rows (rows, n - 1);
}
int
main (void)
{
  if (visit_rows ((struct rows){}, 10000000) != 1)
    abort ();
}
