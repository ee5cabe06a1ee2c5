/* Blocks that realloc resizes, in their buffer and beyond it.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -Wall -Wextra" } */
/* { dg-additional-sources "support/count.c" } */

#include "support/count.h"

/* Return the sum of the integers below COUNT, or of those stored before
   realloc fails.  */
OPAQUE static int
sum_growing (int count)
{
  int capacity = 4, length = 0, sum = 0;
  int *items = malloc (capacity * sizeof *items);
  for (; length < count; length++)
    {
      if (length == capacity)
        {
          capacity *= 2;
          int *grown = realloc (items, capacity * sizeof *items);
          if (!grown)
            break;
          items = grown;
        }
      items[length] = length;
    }
  while (length)
    sum += items[--length];
  free (items);
  return sum;
}

struct vector
{
  int *items;
  size_t count, capacity;
};

static void
append_item (struct vector *vector, int item)
{
  if (vector->count == vector->capacity)
    {
      vector->capacity = vector->capacity ? 2 * vector->capacity : 4;
      vector->items = realloc (vector->items, vector->capacity * sizeof item);
    }
  vector->items[vector->count++] = item;
}

/* Each vector is live while the next one grows.  */
OPAQUE static int
sum_rows (const int *lengths, int row_count)
{
  struct vector previous = {};
  int sum = 0;
  for (int row = 0; row < row_count; row++)
    {
      struct vector current = {};
      for (int i = 0; i < lengths[row]; i++)
        append_item (&current, row + 1);
      for (size_t i = 0; i < previous.count; i++)
        sum += previous.items[i];
      free (previous.items);
      previous = current;
    }
  free (previous.items);
  return sum;
}

OPAQUE static int
read_after_resize (size_t size, size_t new_size, size_t index)
{
  char *block = calloc (size, 1);
  block[index] += 7;
  block = realloc (block, new_size);
  int result = block ? block[index] : -1;
  free (block);
  return result;
}

OPAQUE static char *
return_resized (size_t size)
{
  char *block = malloc (8);
  *block = 1;
  return realloc (block, size);
}

/* INNER escapes through the resized block.  */
OPAQUE static int *
return_element (size_t size, size_t index, bool condition)
{
  int **table = calloc (2, sizeof *table), *inner = malloc (sizeof *inner);
  table[index] = inner;
  table = realloc (table, size);
  int *result = condition ? table[1] : NULL;
  if (!condition)
    free (inner);
  free (table);
  return result;
}

int
main (void)
{
  CHECK_ALLOCATIONS (0, sum_growing (128) == 8128);
  CHECK_ALLOCATIONS (1, sum_growing (129) == 8256);
  CHECK_ALLOCATIONS (2, sum_growing (257) == 32896);
  CHECK_ALLOCATIONS (0, sum_rows ((int[]){ 100, 0, 9 }, 3) == 100);
  CHECK_ALLOCATIONS (2, sum_rows ((int[]){ 9, 5, 3 }, 3) == 19);
  /* The first row leaves the buffer to the second.  */
  CHECK_ALLOCATIONS (1, sum_rows ((int[]){ 129, 100 }, 2) == 129);
  CHECK_ALLOCATIONS (0, read_after_resize (512, 2, 1) == 7);
  CHECK_ALLOCATIONS (1, read_after_resize (512, 513, 511) == 7);
  CHECK_ALLOCATIONS (2, read_after_resize (513, 2, 1) == 7);
  CHECK_ALLOCATIONS (0, read_after_resize (2, 0, 1) == -1);
  CHECK_ALLOCATIONS (2, (free (return_resized (16)), true));
  CHECK_ALLOCATIONS (1, (free (return_element (32, 1, true)), true));
  is_memory_exhausted = true;
  CHECK (sum_growing (200) == 8128);
}
