/* A copied bool member is uninitialized, and is read only if it is set.
   { dg-do run } */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct option
{
  bool is_set, value;
};

/* Models malloc returning a block that was used before.  */
__attribute__ ((noipa)) void *
allocate_block (size_t size)
{
  return memset (malloc (size), 0x42, size);
}

__attribute__ ((noipa)) int
get_value_or_true (const struct option *option)
{
  struct option copy = *option;
  return !copy.is_set || copy.value;
}

int
main (void)
{
  struct option *option = allocate_block (sizeof *option);
  option->is_set = false;
  int result = get_value_or_true (option);
  printf ("result %d\n", result);
  return result != 1;
}
