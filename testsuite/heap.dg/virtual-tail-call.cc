/* A required tail call keeps allocations on the heap, also if it is virtual.
 */
/* { dg-options "-O2" } */

#include <stdlib.h>
#include <string.h>

struct visitor
{
  virtual int visit (size_t size);
  int forward (size_t size);
};

int
visitor::forward (size_t size)
{
  char *block = static_cast<char *> (malloc (48));
  memset (block, 1, size);
  size = block[size / 2];
  free (block);
  [[gnu::musttail]] return visit (size);
}

/* { dg-final { scan-tree-dump-times {stays on the heap: the function has a required tail call} 1 "heap-details" } } */
