/* Loops with one version for a small range and another for a large one.  */
/* { dg-do run } */

#include "support/check.h"

#define FIND_MAXIMUM(count)                                                   \
  int best = 0;                                                               \
  for (int i = 1; i < count; i++)                                             \
    if (values[i] > values[best])                                             \
      best = i;                                                               \
  return best

KERNEL int
find_maximum (const int *values, int count)
{
  FIND_MAXIMUM (count);
}

/* It is never long, so it is not copied.  */

KERNEL int
find_maximum_of_30 (const int *values)
{
  FIND_MAXIMUM (30);
}

struct record
{
  int key, payload[31];
};

#define SEARCH(element)                                                       \
  long low = 0, high = count;                                                 \
  while (low < high)                                                          \
    {                                                                         \
      long middle = (low + high) / 2;                                         \
      if (element < key)                                                      \
        low = middle + 1;                                                     \
      else                                                                    \
        high = middle;                                                        \
    }                                                                         \
  return low

KERNEL long
search_records (const struct record *records, long count, int key)
{
  SEARCH (records[middle].key);
}

KERNEL long
search_pointers (const struct record *const *pointers, long count, int key)
{
  SEARCH (pointers[middle]->key);
}

enum
{
  RECORD_COUNT = 40000
};

int
main (void)
{
  static int values[100];
  for (int count = 1; count < 100; count++)
    {
      values[count - 1] = count % 2 ? count : 0;
      CHECK (find_maximum (values, count) == (count - 1) / 2 * 2);
    }
  CHECK (find_maximum_of_30 (values) == 28);

  static struct record records[RECORD_COUNT];
  static const struct record *pointers[RECORD_COUNT];
  for (int i = 0; i < RECORD_COUNT; i++)
    records[i].key = 2 * i, pointers[i] = &records[i];
  for (int count = 1; count <= RECORD_COUNT; count += 97)
    CHECK (search_records (records, count, count) == (count + 1) / 2
           && search_pointers (pointers, count, count) == (count + 1) / 2);
}

/* { dg-final { scan-tree-dump-times {predictable where the loop is long} 1 "gsalower-details" { target { x86_64-*-* && lp64 } } } } */
/* The limits: 40 iterations, 4 MiB of records, and 8,192 pointers.  */
/* { dg-final { scan-tree-dump {[<>]=? (39|40)\M} "gsalower" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-tree-dump {= 32768 <} "gsalower" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-tree-dump {= 8192 <} "gsalower" { target { x86_64-*-* && lp64 } } } } */
