// An element that std::array::operator[] selects must not take the address of
// the parameter, which would prevent the tail call.
// { dg-do run { target { x86_64-*-* && lp64 } } }
// { dg-options "-O2" }

#include <array>
struct cell
{
  char tag;
  union
  {
    short halves[4];
    long whole;
  };
};
using cell_array = std::array<cell, 4>;
long visit_cells (cell_array cells, long count);

[[gnu::noipa]] long
forward_cells (cell_array cells, long count)
{
  return visit_cells (cells, count);
}

[[gnu::noipa]] long
visit_cells (cell_array cells, long count)
{
  if (!count)
    return 1;
  cell copy = cells[count & 3];
  copy.halves[1] = count;
  copy.tag++;
  cells[count & 3] = copy;
  return forward_cells (cells, count - 1);
}

int
main ()
{
  if (visit_cells ({}, 10000000) != 1)
    __builtin_abort ();
}
