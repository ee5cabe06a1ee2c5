/* A traversal of a grid that two callers give different visitors.  */

#define ROUNDS 15000
#include "driver.h"

struct cell
{
  int row, column;
  uint32_t value;
};

void
visit_grid (const uint32_t *words, int width, int height,
            void (*visit) (const struct cell *, uint64_t *), uint64_t *result)
{
  for (int row = 0; row < height; row++)
    for (int column = 0; column < width; column++)
      {
        struct cell cell = { row, column, words[row * width + column] };
        if (cell.value)
          visit (&cell, result);
      }
}

static void
add_moment (const struct cell *cell, uint64_t *sum)
{
  *sum += (uint64_t)cell->value * cell->row;
}

static void
update_maximum (const struct cell *cell, uint64_t *maximum)
{
  if (cell->value >> cell->column % 4 > *maximum)
    *maximum = cell->value >> cell->column % 4;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t moment = 0, maximum = 0;
  visit_grid (words, count / 32, 32, add_moment, &moment);
  visit_grid (words, count / 64, 64, update_maximum, &maximum);
  return moment ^ maximum;
}
