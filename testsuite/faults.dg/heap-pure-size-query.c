/* A pure function may read the allocator's record of its argument.  */
/* { dg-do run } */

#include <malloc.h>
#include <stdlib.h>
#include <string.h>
/* Declared like sallocx in <jemalloc/jemalloc.h>.  */
__attribute__((pure, noipa)) size_t get_block_size (const void *block)
{ return malloc_usable_size ((void *) block); }
__attribute__((noipa)) int has_capacity (void)
{
  char *block = malloc (40);
  if (!block) abort ();
  strcpy (block, "a");
  size_t size = get_block_size (block);
  free (block);
  return size >= 40 && size <= 4096;
}
int main (void)
{

  if (!has_capacity ()) abort ();
}
