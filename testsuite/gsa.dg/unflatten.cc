/* The iterator of a Cartesian product is a counter that wraps around.  */
/* { dg-do run } */
/* { dg-options "-std=c++23 -Wall -Wextra" } */

#include "support/check.h"
#include <ranges>

using std::views::cartesian_product, std::views::iota;

KERNEL unsigned
hash_volume (const unsigned *cells, int depth, int height, int width)
{
  unsigned hash = 0;
  for (auto [z, y, x] :
       cartesian_product (iota (0, depth), iota (0, height), iota (0, width)))
    hash = hash * 3 + cells[(z * height + y) * width + x] * (x + y + z);
  return hash;
}

[[gnu::no_sroagsa]] int
main ()
{
  unsigned cells[6 * 6 * 6];
  for (unsigned i = 0; i < std::size (cells); i++)
    cells[i] = i * i + 1;
  for (auto [depth, height, width] :
       cartesian_product (iota (0, 7), iota (0, 7), iota (0, 7)))
    {
      unsigned expected = 0;
      for (int i = 0; i < depth * height * width; i++)
        expected
            = expected * 3
              + cells[i]
                    * (i % width + i / width % height + i / width / height);
      CHECK (hash_volume (cells, depth, height, width) == expected);
    }
}

/* { dg-final { scan-tree-dump {does not wrap around} "gsalower-details" } } */
