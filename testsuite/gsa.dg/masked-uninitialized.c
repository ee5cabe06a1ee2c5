/* A load from a local that no store reaches is not masked, as GCC would no
   longer warn about it.  */
/* { dg-options "-O2 -Wmaybe-uninitialized" } */

#include "support/check.h"

void fill_table (int *);

KERNEL int
read_uninitialized (int flag, int index)
{
  int table[200], result = 0;
  if (__builtin_expect_with_probability (flag, 1, 0.5))
    result = table[index]; /* { dg-warning "may be used uninitialized" } */
  return result;
}

KERNEL int
read_initialized (int flag, int index)
{
  int table[200], result = 0;
  fill_table (table);
  if (__builtin_expect_with_probability (flag, 1, 0.5))
    result = table[index];
  return result;
}

/* { dg-final { scan-tree-dump-times {masked accesses} 1 "gsalower-details" } } */
