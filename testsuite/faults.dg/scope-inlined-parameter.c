/* A transformed function stores a parameter that only inlining turns into the
   address of a local, in a scope that GCC then duplicates.  */
/* { dg-do run { target lp64 } } */

#include <string.h>

typedef long vector __attribute__ ((vector_size (16)));

union pair
{
  vector lanes;
  char *pointers[2];
} published;

int is_corrupted;

static void
publish_pointers (char *first, char *second)
{
  union pair pair;
  pair.pointers[0] = first;
  pair.pointers[1] = second;
  published.lanes = pair.lanes;
}

__attribute__ ((noipa)) void
fill_buffers (char *other)
{
  memset (published.pointers[0], 1, 64);
  if (!other)
    return;
  memset (other, 2, 64);
  is_corrupted |= published.pointers[0][0] != 1;
}

__attribute__ ((noipa)) void
run_scopes (char *second)
{
  for (int i = 0; i < 2; i++)
    {
      char buffer[64];
      publish_pointers (buffer, second);
      if (i)
        {
          char other[64];
          fill_buffers (other);
        }
      else
        fill_buffers (0);
    }
}

int
main (void)
{
  run_scopes (0);
  return is_corrupted;
}
