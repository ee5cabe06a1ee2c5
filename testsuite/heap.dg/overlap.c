/* A block that is live during the next allocation does not share its buffer.
 */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -Wall -Wextra" } */
/* { dg-additional-sources "support/count.c" } */

#include "support/count.h"

OPAQUE int
sum_with_previous (unsigned count, unsigned index)
{
  int *previous = nullptr, sum = 0;
  for (unsigned i = 1; i <= count; i++)
    {
      int *current = calloc (2, sizeof *current);
      current[index] = i;
      if (previous)
        sum = sum * 10 + previous[index];
      free (previous);
      previous = current;
    }
  free (previous);
  return sum;
}

struct node
{
  struct node *next;
  int value;
};

OPAQUE static int
sum_list (int count)
{
  struct node *head = nullptr;
  for (int i = 1; i <= count; i++)
    {
      struct node *node = malloc (sizeof *node);
      *node = (struct node){ head, i };
      head = node;
    }
  int sum = 0;
  for (struct node *next; head; head = next)
    {
      sum = sum * 10 + head->value;
      next = head->next;
      free (head);
    }
  return sum;
}

/* The earlier blocks are only reachable through memory.  */

OPAQUE static int
sum_array (unsigned count, unsigned index)
{
  int *blocks[8], sum = 0;
  for (unsigned i = 0; i < count; i++)
    {
      int *block = malloc (2 * sizeof *block);
      block[index] = i + 1;
      blocks[i] = block;
    }
  for (unsigned i = 0; i < count; i++)
    {
      sum = sum * 10 + blocks[i][index];
      free (blocks[i]);
    }
  return sum;
}

int
main (void)
{
  CHECK_ALLOCATIONS (0, sum_with_previous (5, 1) == 1234);
  CHECK_ALLOCATIONS (3, sum_list (5) == 54321);
  CHECK_ALLOCATIONS (2, sum_array (4, 1) == 1234);
}
