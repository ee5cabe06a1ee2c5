/* Splitting a copy of an indexed element must not take the address of a local
   that is an argument of the tail call.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

struct cell
{
  char tag;
  union
  {
    short halves[4];
    long whole;
  };
};
struct cells
{
  struct cell at[4];
};
long total;
long visit_cells (struct cells cells, long count);

[[gnu::noipa]] long
forward_cells (struct cells cells, long count)
{
  return visit_cells (cells, count);
}

[[gnu::noipa]] long
visit_cells (struct cells cells, long count)
{
  if (!count)
    return 1;
  struct cells next = cells;
  struct cell copy = next.at[count & 3];
  copy.halves[1] = count;
  total += copy.whole;
  next.at[count & 3] = copy;
  return forward_cells (next, count - 1);
}

int
main (void)
{
  if (visit_cells ((struct cells){}, 10000000) != 1)
    __builtin_abort ();
}
