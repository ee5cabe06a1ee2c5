/* A read does not move past the reuse of its block by an allocator.  */
/* { dg-do run } */

#include <stdlib.h>
struct Row
{
  int v[16];
};
static _Alignas (16) char *arena;
static size_t top;
__attribute__ ((malloc, noipa)) void *
arena_alloc (size_t n)
{
  if (!arena)
    arena = malloc (4096);
  top += n;
  return arena + top - n;
}
__attribute__ ((noipa)) void
arena_reset (void)
{
  top = 0;
}
__attribute__ ((noipa)) int
f (int n, int j)
{
  struct Row *a = arena_alloc (sizeof *a);
  for (int c = 0; c < n; c++)
    a->v[c] = c + 1;
  struct Row copy = *a;
  arena_reset ();
  struct Row *b = arena_alloc (sizeof *b);
  for (int c = 0; c < n; c++)
    b->v[c] = 1000 + c;
  return copy.v[j] + b->v[j + 1];
}
int
main (void)
{
  if (f (16, 3) != 1008)
    abort ();
}
