/* Usage: overflow SIZE LENGTH.  Writes LENGTH bytes to a block of SIZE.  */

#include <stdlib.h>
#include <string.h>

[[gnu::noipa]] static int
fill_block (size_t size, size_t length)
{
  char *block = malloc (size);
  memset (block, 1, length);
  int result = block[size / 2] - 1;
  free (block);
  return result;
}

int
main (int, char **argv)
{
  return fill_block (atoi (argv[1]), atoi (argv[2]));
}
