/* The memmove of relay must not take the address of a local that is an
   argument of the tail call.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

struct row
{
  long v[64];
};
struct rows
{
  struct row at[2];
};
long total;
long visit_rows (struct rows rows, long count);

[[gnu::noipa]] long
forward_rows (struct rows rows, long count)
{
  return visit_rows (rows, count);
}

[[gnu::noipa]] long
visit_rows (struct rows rows, long count)
{
  if (!count)
    return 1;
  struct rows next = rows;
  struct row copy = next.at[count & 1];
  total += copy.v[count & 63];
  next.at[count >> 1 & 1] = copy;
  return forward_rows (next, count - 1);
}

int
main (void)
{
  if (visit_rows ((struct rows){}, 1000000) != 1)
    __builtin_abort ();
}
