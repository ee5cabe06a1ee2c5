/* Constant and run-time sizes, nested objects, and callees that only access.
 */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -Wall -Wextra" } */
/* { dg-additional-sources "support/count.c" } */

#include "support/count.h"

OPAQUE static int
sum_constant (unsigned index)
{
  int *items = calloc (4, sizeof *items);
  items[index] = 5;
  int sum = items[0] + 2 * items[3];
  free (items);
  return sum;
}

NOINLINE static void
fill_bytes (unsigned char *bytes, size_t size)
{
  for (size_t i = 0; i < size; i++)
    bytes[i] += i;
}

OPAQUE static int
read_last_byte (size_t count, size_t size)
{
  unsigned char *bytes = calloc (count, size);
  if (!bytes)
    return -1;
  fill_bytes (bytes, count * size);
  int last = bytes[count * size - 1];
  free (bytes);
  return last;
}

struct list
{
  int *items;
  unsigned count;
};

OPAQUE static int
sum_nested (unsigned count, unsigned index)
{
  int sum = 0;
  for (unsigned i = 0; i < count; i++)
    {
      struct list *list = malloc (sizeof *list);
      list->items = calloc (4, sizeof *list->items);
      list->items[(i + index) % 4] = i;
      sum += list->items[index];
      free (list->items);
      free (list);
    }
  return sum;
}

OPAQUE static int
get_misalignment (size_t size)
{
  volatile char padding[3] = {};
  char *block = malloc (size);
  memset (block, 1, size);
  /* Only the low bits of the address are compared.  */
  int result = (uintptr_t)block % 16 != 0 ? 9 : block[size - 1] + padding[0];
  free (block);
  return result;
}

int
main (void)
{
  CHECK_ALLOCATIONS (0, sum_constant (3) == 10);
  CHECK_ALLOCATIONS (0, read_last_byte (2, 100) == 199);
  /* The buffer holds the bytes of the previous call.  */
  CHECK_ALLOCATIONS (0, read_last_byte (2, 100) == 199);
  CHECK_ALLOCATIONS (0, read_last_byte (1, 512) == 255);
  CHECK_ALLOCATIONS (1, read_last_byte (1, 513) == 0);
  CHECK_ALLOCATIONS (1, read_last_byte (30, 30) == 131);
  /* The product wraps to 2.  */
  CHECK (read_last_byte (SIZE_MAX / 2 + 2, 2) == -1);
  CHECK_ALLOCATIONS (0, sum_nested (9, 1) == 12);
  CHECK_ALLOCATIONS (0, get_misalignment (7) == 1);
}
